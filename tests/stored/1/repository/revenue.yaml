apiVersion: v1.0.0
kind: DataProduct
id: finance.revenue
name: revenue
status: active
domain: finance
inputPorts:
  - name: orders
    version: 1.0.0
    contractId: sales.orders
    customProperties:
      - {property: fields, value: [orders.total]}
