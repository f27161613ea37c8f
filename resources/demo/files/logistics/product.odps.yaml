apiVersion: v1.0.0
kind: DataProduct
id: logistics.product
name: Fulfilment data
version: 1.0.0
status: active
domain: logistics

description:
  purpose: Stock and parcels, from shelf to door.

inputPorts:
  - name: orders
    contractId: sales.orders
    version: 1.0.0
  - name: order_events
    contractId: sales.order_events
    version: 1.0.0
  - name: products
    contractId: catalog.products
    version: 2.0.0

outputPorts:
  - name: shipments
    contractId: logistics.shipments
    version: 1.0.0
  - name: inventory
    contractId: logistics.inventory
    version: 1.0.0
  - name: delivery_performance
    contractId: logistics.delivery_performance
    version: 1.0.0

team:
  name: Logistics data team
  members:
    - username: logistics-data@example.com
      role: owner
    - username: logistics-oncall@example.com
      role: on call

support:
  - channel: "#logistics-data"
    tool: slack
    scope: interactive
    url: https://chat.example.com/logistics-data
  - channel: Escalation
    tool: email
    scope: issues
    url: mailto:logistics-data@example.com
