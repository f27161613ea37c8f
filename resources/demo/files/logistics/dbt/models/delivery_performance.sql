select
    date_trunc('week', shipped_at) as week_start,
    carrier,
    destination,
    median(datediff('hour', shipped_at, delivered_at)) as median_hours
from {{ source('logistics', 'shipments') }}
group by all
