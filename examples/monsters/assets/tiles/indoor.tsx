<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="indoor" tilewidth="16" tileheight="16" tilecount="384" columns="16">
 <image source="indoor.png" width="256" height="384"/>
 <tile id="0" type="solid">
  <animation>
   <frame tileid="0" duration="220"/>
   <frame tileid="3" duration="220"/>
  </animation>
 </tile>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="30" type="solid"/>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid">
  <animation>
   <frame tileid="33" duration="220"/>
   <frame tileid="36" duration="220"/>
  </animation>
 </tile>
 <tile id="34" type="solid"/>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="solid"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="45" type="solid"/>
 <tile id="46" type="solid"/>
 <tile id="47" type="solid"/>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid">
  <animation>
   <frame tileid="49" duration="220"/>
   <frame tileid="52" duration="220"/>
  </animation>
 </tile>
 <tile id="50" type="solid"/>
 <tile id="54" type="solid"/>
 <tile id="55" type="solid"/>
 <tile id="56" type="solid"/>
 <tile id="57" type="solid"/>
 <tile id="58" type="solid"/>
 <tile id="59" type="solid"/>
 <tile id="74" type="solid"/>
 <tile id="75" type="solid"/>
 <tile id="90" type="solid"/>
 <tile id="91" type="solid"/>
 <tile id="92" type="solid"/>
 <tile id="93" type="solid"/>
 <tile id="94" type="solid"/>
 <tile id="102" type="solid"/>
 <tile id="108" type="solid"/>
 <tile id="109" type="solid"/>
 <tile id="110" type="solid"/>
 <tile id="111" type="solid"/>
 <tile id="115" type="solid"/>
 <tile id="116" type="solid"/>
 <tile id="118" type="solid"/>
 <tile id="122" type="solid"/>
 <tile id="123" type="solid"/>
 <tile id="124" type="solid"/>
 <tile id="240" type="solid"/>
 <tile id="241" type="solid"/>
 <tile id="242" type="solid"/>
 <tile id="243" type="solid"/>
 <tile id="244" type="solid"/>
 <tile id="245" type="solid"/>
 <tile id="246" type="solid"/>
 <tile id="247" type="solid"/>
 <tile id="248" type="solid"/>
 <tile id="249" type="solid"/>
 <tile id="250" type="solid"/>
 <tile id="251" type="solid"/>
 <tile id="252" type="solid"/>
 <tile id="253" type="solid"/>
 <tile id="254" type="solid"/>
 <tile id="255" type="solid"/>
 <tile id="256" type="solid"/>
 <tile id="257" type="solid"/>
 <tile id="258" type="solid"/>
 <tile id="259" type="solid"/>
 <tile id="260" type="solid"/>
 <tile id="261" type="solid"/>
 <tile id="262" type="solid"/>
 <tile id="263" type="solid"/>
 <tile id="264" type="solid"/>
 <tile id="265" type="solid"/>
 <tile id="266" type="solid"/>
 <tile id="267" type="solid"/>
 <tile id="268" type="solid"/>
 <tile id="269" type="solid"/>
 <tile id="270" type="solid"/>
 <tile id="271" type="solid"/>
 <tile id="272" type="solid"/>
 <tile id="273" type="solid"/>
 <tile id="274" type="solid"/>
 <tile id="275" type="solid"/>
 <tile id="276" type="solid"/>
 <tile id="277" type="solid"/>
 <tile id="278" type="solid"/>
 <tile id="279" type="solid"/>
 <tile id="280" type="solid"/>
 <tile id="281" type="solid"/>
 <tile id="282" type="solid"/>
 <tile id="283" type="solid"/>
 <tile id="284" type="solid"/>
 <tile id="285" type="solid"/>
 <tile id="286" type="solid"/>
 <tile id="287" type="solid"/>
 <tile id="288" type="solid"/>
 <tile id="289" type="solid"/>
 <tile id="292" type="solid"/>
 <tile id="294" type="solid"/>
 <tile id="295" type="solid"/>
 <tile id="296" type="solid"/>
 <tile id="304" type="solid"/>
 <tile id="305" type="solid"/>
 <tile id="308" type="solid"/>
 <tile id="310" type="solid"/>
 <tile id="311" type="solid"/>
 <tile id="312" type="solid"/>
 <tile id="313" type="solid"/>
 <tile id="314" type="solid"/>
 <tile id="315" type="solid"/>
 <tile id="320" type="solid"/>
 <tile id="321" type="solid"/>
 <tile id="322" type="solid"/>
 <tile id="323" type="solid"/>
 <tile id="324" type="solid"/>
 <tile id="325" type="solid"/>
 <tile id="326" type="solid"/>
 <tile id="327" type="solid"/>
 <tile id="328" type="solid"/>
 <tile id="333" type="solid"/>
 <tile id="334">
  <animation>
   <frame tileid="334" duration="150"/>
   <frame tileid="335" duration="150"/>
   <frame tileid="336" duration="150"/>
  </animation>
 </tile>
 <tile id="337" type="solid"/>
 <tile id="338" type="solid"/>
 <tile id="339" type="solid"/>
 <tile id="340" type="solid"/>
 <tile id="341" type="solid"/>
 <tile id="342" type="solid"/>
 <tile id="343" type="solid"/>
 <tile id="344" type="solid"/>
 <tile id="349" type="solid"/>
 <tile id="350" type="solid">
  <animation>
   <frame tileid="350" duration="150"/>
   <frame tileid="351" duration="150"/>
   <frame tileid="352" duration="150"/>
  </animation>
 </tile>
 <tile id="353" type="solid"/>
 <tile id="354" type="solid"/>
 <tile id="355" type="solid"/>
 <tile id="356" type="counter"/>
 <tile id="357" type="counter"/>
 <tile id="358" type="counter"/>
 <tile id="361" type="solid"/>
 <tile id="362" type="solid"/>
 <tile id="363" type="solid"/>
 <tile id="365" type="solid"/>
 <tile id="366" type="solid"/>
 <tile id="367" type="solid"/>
 <tile id="368" type="solid"/>
 <tile id="369" type="solid"/>
 <tile id="370" type="solid"/>
 <tile id="371" type="solid"/>
</tileset>
