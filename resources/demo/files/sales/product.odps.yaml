apiVersion: v1.0.0
kind: DataProduct
id: sales.product
name: Sales records
version: 1.0.0
status: active
domain: sales

description:
  purpose: What was sold and returned, online and in stores.

outputPorts:
  - name: orders
    contractId: sales.orders
    version: 1.0.0
  - name: order_events
    contractId: sales.order_events
    version: 1.0.0
  - name: returns
    contractId: sales.returns
    version: 1.0.0
  - name: store_sales
    contractId: sales.store_sales
    version: 1.0.0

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
