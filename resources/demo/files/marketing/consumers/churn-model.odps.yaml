apiVersion: v1.0.0
kind: DataProduct
id: marketing.churn_model
name: Churn model
version: 1.0.0
status: active
domain: marketing

description:
  purpose: Predicts which customers are about to stop buying.

inputPorts:
  - name: orders
    contractId: sales.orders
    version: 1.0.0
    customProperties:
      - property: fields
        value: [orders.customer_id, orders.ordered_at, orders.status]
      - property: purpose
        value: Recency and frequency of purchases
      - property: expects
        value:
          - {property: latency, value: 2, unit: d}
  - name: customers
    contractId: customer.customers
    version: 1.0.0
    customProperties:
      - property: fields
        value: [customers.customer_id, customers.segment, customers.signed_up_on]
      - property: purpose
        value: Customer features
  - name: returns
    contractId: sales.returns
    version: 1.0.0
    customProperties:
      - property: fields
        value: [returns.order_id, returns.reason]
      - property: purpose
        value: Test whether returns predict churn
      - property: status
        value: requested

team:
  name: Marketing data team
  members:
    - username: marketing-data@example.com
      role: owner
    - username: marketing-oncall@example.com
      role: on call

support:
  - channel: "#marketing-data"
    tool: slack
    scope: interactive
    url: https://chat.example.com/marketing-data
  - channel: Escalation
    tool: email
    scope: issues
    url: mailto:marketing-data@example.com

customProperties:
  - property: type
    value: model
