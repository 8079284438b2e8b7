-- Row security hides every row from a role that has only been granted the tables, with no error.
create function golare_sees_rows(args jsonb) returns jsonb language sql stable as $$
  select to_jsonb(not row_security_active('gateway_lease'))
$$;
