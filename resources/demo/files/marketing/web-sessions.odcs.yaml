apiVersion: v3.1.0
kind: DataContract
id: marketing.web_sessions
name: Web sessions
version: 0.3.0
status: draft
domain: marketing
tags: [campaigns]

description:
  purpose: Visits to the web shop, with the campaign that brought them.
  usage: For judging campaigns, once the tracking has been verified.

schema:
  - name: web_sessions
    id: web_sessions
    physicalType: table
    description: Each row is one visit.
    dataGranularityDescription: one visit
    properties:
      - name: session_id
        id: session_id
        logicalType: string
        physicalType: varchar(20)
        description: Identifies the visit.
        required: true
        primaryKey: true
        classification: internal
        transformSourceObjects: []
      - name: campaign
        id: campaign
        logicalType: string
        physicalType: varchar(20)
        description: The campaign named in the link that was followed.
        classification: internal
        transformSourceObjects: []
      - name: order_id
        id: order_id
        logicalType: string
        physicalType: varchar(20)
        description: The order placed during the visit.
        classification: internal
        transformSourceObjects:
          - sales.order_events.order_events.order_id
      - name: started_at
        id: started_at
        logicalType: timestamp
        physicalType: timestamp
        description: When the first page was opened.
        required: true
        classification: internal
        transformSourceObjects: []

slaProperties:
  - property: latency
    value: 1
    unit: d
    element: web_sessions.started_at
  - property: availability
    value: 99.5
    unit: percent
  - property: retention
    value: 1
    unit: y
    element: web_sessions.started_at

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
