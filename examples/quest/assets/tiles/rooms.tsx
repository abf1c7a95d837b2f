<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="rooms" tilewidth="16" tileheight="16" tilecount="240" columns="24">
 <image source="rooms.png" width="384" height="160"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="200"/>
   <frame tileid="3" duration="200"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="200"/>
   <frame tileid="52" duration="200"/>
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="132" duration="160"/>
   <frame tileid="134" duration="160"/>
  </animation>
 </tile>
 <tile id="133">
  <animation>
   <frame tileid="133" duration="160"/>
   <frame tileid="135" duration="160"/>
  </animation>
 </tile>
 <tile id="152">
  <animation>
   <frame tileid="152" duration="200"/>
   <frame tileid="153" duration="200"/>
  </animation>
 </tile>
 <tile id="156">
  <animation>
   <frame tileid="156" duration="160"/>
   <frame tileid="158" duration="160"/>
  </animation>
 </tile>
 <tile id="157">
  <animation>
   <frame tileid="157" duration="160"/>
   <frame tileid="159" duration="160"/>
  </animation>
 </tile>
</tileset>
