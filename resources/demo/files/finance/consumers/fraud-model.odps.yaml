apiVersion: v1.0.0
kind: DataProduct
id: finance.fraud_model
name: Fraud model
version: 1.0.0
status: active
domain: finance

description:
  purpose: Scores each payment within a second of the order.

inputPorts:
  - name: order_events
    contractId: sales.order_events
    version: 1.0.0
    customProperties:
      - property: fields
        value: [order_events.order_id, order_events.occurred_at, order_events.payment.method, order_events.payment.amount]
      - property: purpose
        value: Stop fraudulent orders before they ship

team:
  name: Finance data team
  members:
    - username: finance-data@example.com
      role: owner
    - username: finance-oncall@example.com
      role: on call

support:
  - channel: "#finance-data"
    tool: slack
    scope: interactive
    url: https://chat.example.com/finance-data
  - channel: Escalation
    tool: email
    scope: issues
    url: mailto:finance-data@example.com

customProperties:
  - property: type
    value: model
