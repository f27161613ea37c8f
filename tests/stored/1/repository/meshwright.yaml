version: 1
baseBranch: main
compatibility: full
noticePeriod: P45D
platformTeam: "@example/platform"
odcsVersion: v3.1.0
templates: templates
exclude: [archive/**]
lineage: {dbt: [], openLineage: []}
rules:
  policy/owner: info
domains:
  sales:
    team: "@example/sales"
    rules:
      policy/description: off
naming:
  property: "^[a-z_]+$"
requiredTags: [cost-centre]
policies:
  - id: described
    for: property
    where: {required: true}
    require:
      description: {present: true}
    message: Describe the required fields.
