-- What the tills charge today.
create or replace view sales.price_list as
select
    sku,
    list_price
from catalog.prices
where valid_from <= current_date and list_price > 0;
