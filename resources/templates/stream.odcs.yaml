apiVersion: v3.1.0
kind: DataContract
id: template
name: Template
version: 1.0.0
status: draft
schema:
  - name: events
    physicalType: topic
    properties:
      - name: event_id
        logicalType: string
        description: Identifies the event; a repeat has the same id.
        required: true
      - name: occurred_at
        logicalType: timestamp
        description: When it happened.
        required: true
      - name: payload
        logicalType: object
        description: What happened.
        properties:
          - name: key
            logicalType: string
            description: The thing that it happened to.
slaProperties:
  - property: latency
    value: 5
    unit: min
    element: events.occurred_at
customProperties:
  - property: ordering
    value: key
  - property: delivery
    value: atLeastOnce
  - property: maxLateness
    value: PT5M
