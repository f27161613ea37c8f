name: marketing
profile: marketing
vars:
  channels: [web, app, store]
