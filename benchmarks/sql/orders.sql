-- Five orders to a record, each with an id, a CRM key and a time. A tenth go to the first hundred records.
create schema shop;

create table shop.orders as
select
    order_no,
    id_of(i) as customer_id,
    'C-' || i as crm_id,
    make_timestamp_ms(1735689600000 + pick(order_no, 32, 30000000000)) as ordered_at,
    pick(order_no, 33, 100000) as cents
from (
    select order_no, pick(order_no, 30, if(pick(order_no, 31, 10) = 0, 100, n_records())) as i
    from range(5 * n_records()) as numbers (order_no)
) as picked;
