apiVersion: v1.0.0
kind: DataProduct
id: sales.sales_dashboard
name: Sales dashboard
version: 1.0.0
status: active
domain: sales

description:
  purpose: Orders and returns of the day, by channel.

inputPorts:
  - name: orders
    contractId: sales.orders
    version: 1.0.0
    customProperties:
      - property: fields
        value: [orders.ordered_at, orders.channel, orders.status, orders.order_total]
      - property: purpose
        value: Daily trading meeting
  - name: returns
    contractId: sales.returns
    version: 1.0.0
    customProperties:
      - property: fields
        value: [returns.reason, returns.received_at]
      - property: purpose
        value: Return rates
  - name: prices
    contractId: catalog.prices
    version: 1.0.0
    customProperties:
      - property: fields
        value: [prices.sku, prices.list_price]
      - property: purpose
        value: Discounts against the shelf price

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

customProperties:
  - property: type
    value: dashboard
