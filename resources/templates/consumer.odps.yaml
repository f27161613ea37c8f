apiVersion: v1.0.0
kind: DataProduct
id: template
name: Template
version: 1.0.0
status: draft
inputPorts: []
customProperties:
  - property: type
    value: dashboard
