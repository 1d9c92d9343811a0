-- In wall-clock time: how long a token can be kept alive. NULL until it is first renewed.
ALTER TABLE panel_tokens ADD COLUMN renewable_until REAL;
