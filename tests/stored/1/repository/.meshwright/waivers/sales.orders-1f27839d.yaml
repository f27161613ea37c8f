version: 1
reason: Agreed by phone
expires: "2027-03-01"
contract: sales.orders
changes:
  - fingerprint: 5447088898d2d090b20cf078
    change: orders.note was removed.
