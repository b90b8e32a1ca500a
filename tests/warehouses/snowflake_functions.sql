-- Snowflake functions that fakesnow lacks or gets wrong, as their reference pages define them.
-- A VARIANT is DuckDB's JSON, and so is an ARRAY or an OBJECT.

create or replace macro _fs_global.main.mended_typeof(v) as replace(json_type(v), 'NULL', 'NULL_VALUE');
create or replace macro _fs_global.main.mended_is_object(v) as json_type(v) = 'OBJECT';
create or replace macro _fs_global.main.mended_is_boolean(v) as json_type(v) = 'BOOLEAN';
create or replace macro _fs_global.main.mended_is_varchar(v) as json_type(v) = 'VARCHAR';
create or replace macro _fs_global.main.mended_is_decimal(v) as json_type(v) in ('BIGINT', 'UBIGINT');
create or replace macro _fs_global.main.mended_is_double(v) as json_type(v) in ('BIGINT', 'UBIGINT', 'DOUBLE');
create or replace macro _fs_global.main.mended_as_object(v) as list_filter([v], lambda x: json_type(x) = 'OBJECT')[1];
create or replace macro _fs_global.main.mended_as_array(v) as list_filter([v], lambda x: json_type(x) = 'ARRAY')[1];
create or replace macro _fs_global.main.mended_to_array(v) as case json_type(v) when 'ARRAY' then v when 'NULL' then null else json_array(v) end;
create or replace macro _fs_global.main.mended_to_varchar(v) as to_json(v) ->> '$';
create or replace macro _fs_global.main.mended_to_json(v) as cast(to_json(v) as varchar);
create or replace macro _fs_global.main.mended_octet_length(text) as strlen(text);
create or replace macro _fs_global.main.mended_hash(a) as cast(cast(hash(a) as hugeint) - 9223372036854775808 as bigint);
create or replace macro _fs_global.main.elements_of(a) as cast(a as json[]);
create or replace macro _fs_global.main.mended_array_cat(a, b) as to_json(cast(a as json[]) || cast(b as json[]));
create or replace macro _fs_global.main.mended_array_contains(v, a) as list_contains(cast(a as json[]), v);
create or replace macro _fs_global.main.mended_to_timestamp_ntz(ms, scale) as make_timestamp(cast(ms as bigint) * cast(10 ** (6 - scale) as bigint));
