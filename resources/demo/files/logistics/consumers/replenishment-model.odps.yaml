apiVersion: v1.0.0
kind: DataProduct
id: logistics.replenishment_model
name: Replenishment model
version: 1.0.0
status: active
domain: logistics

description:
  purpose: Proposes what to reorder, and when.

inputPorts:
  - name: inventory
    contractId: logistics.inventory
    version: 1.0.0
    customProperties:
      - property: fields
        value: [inventory.sku, inventory.on_hand, inventory.reserved]
      - property: purpose
        value: Current stock
  - name: orders
    contractId: sales.orders
    version: 1.0.0
    customProperties:
      - property: fields
        value: [order_lines.sku, order_lines.quantity]
      - property: purpose
        value: Demand by article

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

customProperties:
  - property: type
    value: model
