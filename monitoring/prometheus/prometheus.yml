global:
  # Each scrape of a process is one call to the database.
  scrape_interval: 30s
  evaluation_interval: 30s

rule_files: [alerts.yml]

alerting:
  alertmanagers:
    # Create this file to have alerts sent on. docs/monitoring.md shows how.
    - file_sd_configs:
        - files: [alertmanagers.yml]

scrape_configs:
  - job_name: golare
    # Compose gives a service's name one address for each of its containers.
    dns_sd_configs:
      - names: [bot-gateway, analysis-worker]
        type: A
        port: 3000
