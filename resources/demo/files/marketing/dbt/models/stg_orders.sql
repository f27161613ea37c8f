with source as (
    select * from {{ source('sales', 'orders') }}
)

select
    order_id,
    customer_id,
    channel,
    cast(ordered_at as date) as ordered_on
from source
where status <> 'cancelled'
