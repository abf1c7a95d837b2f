<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="cave" tilewidth="16" tileheight="16" tilecount="192" columns="16">
 <image source="cave.png" width="256" height="192"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid">
  <animation>
   <frame tileid="5" duration="300"/>
   <frame tileid="10" duration="300"/>
   <frame tileid="53" duration="300"/>
   <frame tileid="58" duration="300"/>
  </animation>
 </tile>
 <tile id="6" type="solid">
  <animation>
   <frame tileid="6" duration="300"/>
   <frame tileid="11" duration="300"/>
   <frame tileid="54" duration="300"/>
   <frame tileid="59" duration="300"/>
  </animation>
 </tile>
 <tile id="7" type="solid">
  <animation>
   <frame tileid="7" duration="300"/>
   <frame tileid="12" duration="300"/>
   <frame tileid="55" duration="300"/>
   <frame tileid="60" duration="300"/>
  </animation>
 </tile>
 <tile id="8" type="solid">
  <animation>
   <frame tileid="8" duration="300"/>
   <frame tileid="13" duration="300"/>
   <frame tileid="56" duration="300"/>
   <frame tileid="61" duration="300"/>
  </animation>
 </tile>
 <tile id="9" type="solid">
  <animation>
   <frame tileid="9" duration="300"/>
   <frame tileid="14" duration="300"/>
   <frame tileid="57" duration="300"/>
   <frame tileid="62" duration="300"/>
  </animation>
 </tile>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid">
  <animation>
   <frame tileid="21" duration="300"/>
   <frame tileid="26" duration="300"/>
   <frame tileid="69" duration="300"/>
   <frame tileid="74" duration="300"/>
  </animation>
 </tile>
 <tile id="22" type="solid">
  <animation>
   <frame tileid="22" duration="300"/>
   <frame tileid="27" duration="300"/>
   <frame tileid="70" duration="300"/>
   <frame tileid="75" duration="300"/>
  </animation>
 </tile>
 <tile id="23" type="solid">
  <animation>
   <frame tileid="23" duration="300"/>
   <frame tileid="28" duration="300"/>
   <frame tileid="71" duration="300"/>
   <frame tileid="76" duration="300"/>
  </animation>
 </tile>
 <tile id="24" type="solid">
  <animation>
   <frame tileid="24" duration="300"/>
   <frame tileid="29" duration="300"/>
   <frame tileid="72" duration="300"/>
   <frame tileid="77" duration="300"/>
  </animation>
 </tile>
 <tile id="25" type="solid">
  <animation>
   <frame tileid="25" duration="300"/>
   <frame tileid="30" duration="300"/>
   <frame tileid="73" duration="300"/>
   <frame tileid="78" duration="300"/>
  </animation>
 </tile>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid">
  <animation>
   <frame tileid="37" duration="300"/>
   <frame tileid="42" duration="300"/>
   <frame tileid="85" duration="300"/>
   <frame tileid="90" duration="300"/>
  </animation>
 </tile>
 <tile id="38" type="solid">
  <animation>
   <frame tileid="38" duration="300"/>
   <frame tileid="43" duration="300"/>
   <frame tileid="86" duration="300"/>
   <frame tileid="91" duration="300"/>
  </animation>
 </tile>
 <tile id="39" type="solid">
  <animation>
   <frame tileid="39" duration="300"/>
   <frame tileid="44" duration="300"/>
   <frame tileid="87" duration="300"/>
   <frame tileid="92" duration="300"/>
  </animation>
 </tile>
 <tile id="47" type="solid"/>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="52" type="solid"/>
 <tile id="63" type="solid"/>
 <tile id="64" type="solid"/>
 <tile id="65" type="solid"/>
 <tile id="66" type="solid"/>
 <tile id="67" type="solid"/>
 <tile id="68" type="solid"/>
 <tile id="79">
  <animation>
   <frame tileid="79" duration="500"/>
   <frame tileid="146" duration="500"/>
   <frame tileid="147" duration="500"/>
  </animation>
 </tile>
 <tile id="80" type="solid"/>
 <tile id="95" type="solid">
  <animation>
   <frame tileid="95" duration="500"/>
   <frame tileid="162" duration="500"/>
   <frame tileid="163" duration="500"/>
  </animation>
 </tile>
 <tile id="106" type="solid"/>
 <tile id="107" type="solid"/>
 <tile id="108" type="solid"/>
 <tile id="109" type="solid"/>
 <tile id="110" type="solid"/>
 <tile id="111" type="solid"/>
 <tile id="122" type="solid"/>
 <tile id="123" type="solid"/>
 <tile id="124" type="solid"/>
 <tile id="125" type="solid"/>
 <tile id="126" type="solid"/>
 <tile id="127" type="solid"/>
 <tile id="138" type="solid"/>
 <tile id="139" type="solid"/>
 <tile id="140" type="solid"/>
 <tile id="141" type="solid"/>
 <tile id="148">
  <animation>
   <frame tileid="148" duration="500"/>
   <frame tileid="149" duration="500"/>
   <frame tileid="150" duration="500"/>
  </animation>
 </tile>
 <tile id="154" type="solid"/>
 <tile id="155" type="solid"/>
 <tile id="156" type="solid"/>
 <tile id="157" type="solid"/>
 <tile id="158" type="solid"/>
 <tile id="159" type="solid"/>
 <tile id="164" type="solid">
  <animation>
   <frame tileid="164" duration="500"/>
   <frame tileid="165" duration="500"/>
   <frame tileid="166" duration="500"/>
  </animation>
 </tile>
 <tile id="167" type="solid"/>
 <tile id="173" type="solid"/>
 <tile id="177" type="solid"/>
 <tile id="178" type="solid"/>
 <tile id="179" type="ledge_down"/>
</tileset>
