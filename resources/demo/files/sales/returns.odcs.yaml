apiVersion: v3.1.0
kind: DataContract
id: sales.returns
name: Returns
version: 1.0.0
status: active
domain: sales
tags: [revenue]

description:
  purpose: Articles that customers sent back, with the reason and the refund.
  usage: For return rates and net revenue.
  limitations: A return appears when the warehouse has checked it, not when it is announced.

servers:
  - server: sample
    type: local
    format: csv
    path: data/returns.csv
  - server: production
    type: snowflake
    environment: prod
    account: example-retail
    database: retail
    schema: sales

schema:
  - name: returns
    id: returns
    physicalType: table
    description: Each row is one returned order line.
    dataGranularityDescription: one returned order line
    properties:
      - name: return_id
        id: return_id
        logicalType: string
        physicalType: varchar(20)
        description: Identifies the return.
        required: true
        primaryKey: true
        classification: internal
      - name: order_id
        id: order_id
        logicalType: string
        physicalType: varchar(20)
        description: The order that the article came from.
        required: true
        classification: internal
        relationships:
          - to: sales/orders.odcs.yaml#/schema/orders/properties/order_id
      - name: sku
        id: sku
        logicalType: string
        physicalType: varchar(20)
        description: The article.
        required: true
        classification: internal
      - name: reason
        id: reason
        logicalType: string
        physicalType: varchar(20)
        description: The reason that the customer ticked.
        required: true
        classification: internal
        quality:
          - metric: invalidValues
            dimension: conformity
            arguments:
              validValues: [damaged, wrong_size, not_as_described, changed_mind]
            mustBe: 0
      - name: refund_amount
        id: refund_amount
        logicalType: number
        physicalType: decimal(12,2)
        description: What was paid back, in euros.
        required: true
        classification: internal
        logicalTypeOptions:
          minimum: 0
      - name: received_at
        id: received_at
        logicalType: timestamp
        physicalType: timestamp
        description: When the warehouse checked it in.
        required: true
        classification: internal
    quality:
      - metric: rowCount
        dimension: completeness
        mustBeGreaterThan: 0

slaProperties:
  - property: latency
    value: 1
    unit: d
    element: returns.received_at
  - property: availability
    value: 99.5
    unit: percent
  - property: retention
    value: 10
    unit: y
    element: returns.received_at

team:
  name: Sales data team
  members:
    - username: sales-data@example.com
      role: owner
    - username: sales-oncall@example.com
      role: on call

support:
  - channel: "#sales-data"
    tool: slack
    scope: interactive
    url: https://chat.example.com/sales-data
  - channel: Escalation
    tool: email
    scope: issues
    url: mailto:sales-data@example.com
