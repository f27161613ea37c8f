# The demo's commits, oldest first. `add` brings in the files whose paths start so; `set` edits by JSON Pointer.
# `without` takes the lines with a word out of a file. `request` makes the commit's branch a change request.
- {daysAgo: 190, team: platform, message: Start the contract repository, add: [README.md, meshwright.yaml]}
- {daysAgo: 184, team: customer, message: Publish the customer master data, add: [customer/a, customer/consents, customer/cu, customer/data, customer/product]}
- {daysAgo: 176, team: catalog, message: Publish products and prices, add: [catalog/pr, catalog/data]}
- {daysAgo: 168, team: sales, message: "Publish orders, order events, returns and store sales", add: [sales/]}
- {daysAgo: 150, team: finance, message: Publish the financial books and their reports, add: [finance/]}
- {daysAgo: 131, team: logistics, message: Publish stock and shipments, add: [logistics/]}
- daysAgo: 112
  team: sales
  message: Promise orders within 12 hours
  set:
    sales/orders.odcs.yaml:
      /version: 1.1.0
      /slaProperties/0/value: 12
- {daysAgo: 96, team: marketing, message: "Publish the forecast, budgets and audiences", add: [marketing/]}
- {daysAgo: 80, team: catalog, message: Subscribe the range review and the recommender, add: [catalog/]}
- {daysAgo: 71, team: customer, message: Subscribe the service desk, add: [customer/]}
- daysAgo: 54
  team: finance
  message: Say when daily revenue becomes final
  set:
    finance/daily-revenue.odcs.yaml:
      /version: 1.0.1
      /description/limitations: Provisional until the month is closed, on the fifth working day of the next.
- daysAgo: 33
  team: sales
  message: Add returns that are made in a store
  set:
    sales/returns.odcs.yaml:
      /version: 1.1.0
      /schema/0/properties/-:
        name: store_id
        id: store_id
        logicalType: string
        physicalType: varchar(20)
        description: The store that took the article back; empty for returns by post.
        classification: internal
- daysAgo: 12
  team: customer
  message: Deprecate the phone number
  set:
    customer/customers.odcs.yaml:
      /version: 1.1.0
      /schema/0/properties/2/customProperties:
        - {property: deprecated, value: true}
        - {property: sunset, value: "<<+48d>>"}
        - {property: replacedBy, value: email}
- daysAgo: 3
  team: logistics
  branch: tidy-delivery-model
  message: Stop splitting delivery times by country
  without:
    logistics/dbt/models/delivery_performance.sql: destination
- daysAgo: 2
  team: catalog
  branch: request/shelf-price
  message: Call the list price the shelf price
  request:
    reason: |-
      Call the list price the shelf price
      Purchasing uses "list price" for what our suppliers ask, and the two keep being mixed up. The values stay the same.
    wanted: "<<+12d>>"
  set:
    catalog/prices.odcs.yaml:
      /version: 2.0.0
      /schema/0/properties/2/name: shelf_price
      /schema/0/quality/1/query: SELECT count(*) FROM {object} WHERE shelf_price < unit_cost
- daysAgo: 1
  team: sales
  branch: rename-order-total
  message: Rename order_total to gross_amount
  set:
    sales/orders.odcs.yaml:
      /schema/0/properties/5/name: gross_amount
