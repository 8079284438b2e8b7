apiVersion: 1
providers:
  - name: Golare
    type: file
    options: { path: /etc/grafana/provisioning/dashboards }
