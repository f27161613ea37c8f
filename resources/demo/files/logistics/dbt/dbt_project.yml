name: logistics
profile: logistics
