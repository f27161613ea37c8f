<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.meshwright.Meshwright</id>
  <name>Meshwright</name>
  <summary>Edit, check and publish data contracts</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Meshwright is for the people who own a data domain. It edits ODCS contracts in forms without disturbing their
      text, shows who a change would break, checks compatibility and data quality offline, and publishes through Git.
    </p>
  </description>
  <launchable type="desktop-id">meshwright.desktop</launchable>
  <provides>
    <binary>meshwright</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
