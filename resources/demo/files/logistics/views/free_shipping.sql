-- The orders whose postage the company pays.
create or replace view logistics.free_shipping as
select
    s.shipment_id,
    s.carrier,
    o.ship_country
from logistics.shipments as s
join sales.orders as o on o.order_id = s.order_id
where o.order_total >= 50;
