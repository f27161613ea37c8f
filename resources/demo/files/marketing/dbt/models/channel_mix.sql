select
    customers.segment,
    {% for channel in var('channels') %}
    count(case when orders.channel = '{{ channel }}' then 1 end) as {{ channel }}_orders,
    {% endfor %}
    max(orders.ordered_on) as last_order_on
from {{ ref('stg_orders') }} as orders
join {{ source('customer', 'customers') }} as customers using (customer_id)
group by 1
