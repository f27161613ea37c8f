apiVersion: v1.0.0
kind: DataProduct
id: logistics.board
name: board
status: active
domain: logistics
inputPorts:
  - name: orders
    version: 1.0.0
    contractId: sales.orders
    customProperties:
      - {property: fields, value: [orders.note]}
