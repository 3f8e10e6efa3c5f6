-- The job queue keeps its own schedules, and has no tables until a site has first started.
DO $$ BEGIN
  DELETE FROM pgboss.schedule WHERE name = 'find-first-endings';
EXCEPTION WHEN undefined_table OR invalid_schema_name THEN NULL;
END $$;
