<?xml version="1.0" encoding="UTF-8"?>
<tileset name="ground" tilewidth="4" tileheight="4" margin="0" spacing="0" objectalignment="bottom">
 <tileoffset x="0" y="1"/>
 <image source="../tiles.png" trans="1e005a" width="16" height="8"/>
 <tile id="0" type="Chest">
  <animation><frame tileid="0" duration="20"/><frame tileid="5" duration="30"/></animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="ice" type="bool" value="true"/>
   <property name="depth" type="float" value="1.5"/>
  </properties>
  <objectgroup><object id="1" x="1" y="1" width="2" height="3" rotation="10"><capsule/></object></objectgroup>
 </tile>
</tileset>
