<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="tower" tilewidth="16" tileheight="16" tilecount="528" columns="24">
 <image source="tower.png" width="384" height="352"/>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="160"/>
   <frame tileid="12" duration="160"/>
   <frame tileid="14" duration="160"/>
   <frame tileid="16" duration="160"/>
  </animation>
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="160"/>
   <frame tileid="13" duration="160"/>
   <frame tileid="15" duration="160"/>
   <frame tileid="17" duration="160"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="160"/>
   <frame tileid="20" duration="160"/>
   <frame tileid="22" duration="160"/>
   <frame tileid="49" duration="160"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="160"/>
   <frame tileid="21" duration="160"/>
   <frame tileid="23" duration="160"/>
   <frame tileid="50" duration="160"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="560"/>
   <frame tileid="30" duration="560"/>
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="560"/>
   <frame tileid="31" duration="560"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="160"/>
   <frame tileid="36" duration="160"/>
   <frame tileid="38" duration="160"/>
   <frame tileid="40" duration="160"/>
  </animation>
 </tile>
 <tile id="35">
  <animation>
   <frame tileid="35" duration="160"/>
   <frame tileid="37" duration="160"/>
   <frame tileid="39" duration="160"/>
   <frame tileid="41" duration="160"/>
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="160"/>
   <frame tileid="44" duration="160"/>
   <frame tileid="46" duration="160"/>
   <frame tileid="73" duration="160"/>
  </animation>
 </tile>
 <tile id="43">
  <animation>
   <frame tileid="43" duration="160"/>
   <frame tileid="45" duration="160"/>
   <frame tileid="47" duration="160"/>
   <frame tileid="74" duration="160"/>
  </animation>
 </tile>
 <tile id="53">
  <animation>
   <frame tileid="53" duration="560"/>
   <frame tileid="54" duration="560"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="560"/>
   <frame tileid="65" duration="560"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="200"/>
   <frame tileid="69" duration="200"/>
  </animation>
 </tile>
 <tile id="154">
  <animation>
   <frame tileid="154" duration="280"/>
   <frame tileid="155" duration="280"/>
   <frame tileid="156" duration="280"/>
   <frame tileid="157" duration="280"/>
  </animation>
 </tile>
 <tile id="158">
  <animation>
   <frame tileid="158" duration="280"/>
   <frame tileid="159" duration="280"/>
   <frame tileid="160" duration="280"/>
   <frame tileid="161" duration="280"/>
  </animation>
 </tile>
 <tile id="162">
  <animation>
   <frame tileid="162" duration="280"/>
   <frame tileid="163" duration="280"/>
   <frame tileid="164" duration="280"/>
   <frame tileid="165" duration="280"/>
  </animation>
 </tile>
 <tile id="166">
  <animation>
   <frame tileid="166" duration="280"/>
   <frame tileid="167" duration="280"/>
   <frame tileid="168" duration="280"/>
   <frame tileid="169" duration="280"/>
  </animation>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="280"/>
   <frame tileid="172" duration="280"/>
   <frame tileid="173" duration="280"/>
   <frame tileid="174" duration="280"/>
  </animation>
 </tile>
 <tile id="175">
  <animation>
   <frame tileid="175" duration="280"/>
   <frame tileid="176" duration="280"/>
   <frame tileid="177" duration="280"/>
   <frame tileid="178" duration="280"/>
  </animation>
 </tile>
 <tile id="179">
  <animation>
   <frame tileid="179" duration="280"/>
   <frame tileid="180" duration="280"/>
   <frame tileid="181" duration="280"/>
   <frame tileid="182" duration="280"/>
  </animation>
 </tile>
 <tile id="183">
  <animation>
   <frame tileid="183" duration="280"/>
   <frame tileid="184" duration="280"/>
   <frame tileid="185" duration="280"/>
   <frame tileid="186" duration="280"/>
  </animation>
 </tile>
 <tile id="187">
  <animation>
   <frame tileid="187" duration="280"/>
   <frame tileid="188" duration="280"/>
   <frame tileid="189" duration="280"/>
   <frame tileid="190" duration="280"/>
  </animation>
 </tile>
 <tile id="191">
  <animation>
   <frame tileid="191" duration="280"/>
   <frame tileid="192" duration="280"/>
   <frame tileid="193" duration="280"/>
   <frame tileid="194" duration="280"/>
  </animation>
 </tile>
 <tile id="195">
  <animation>
   <frame tileid="195" duration="280"/>
   <frame tileid="196" duration="280"/>
   <frame tileid="197" duration="280"/>
   <frame tileid="198" duration="280"/>
  </animation>
 </tile>
 <tile id="199">
  <animation>
   <frame tileid="199" duration="280"/>
   <frame tileid="200" duration="280"/>
   <frame tileid="201" duration="280"/>
   <frame tileid="202" duration="280"/>
  </animation>
 </tile>
 <tile id="203">
  <animation>
   <frame tileid="203" duration="280"/>
   <frame tileid="204" duration="280"/>
   <frame tileid="205" duration="280"/>
   <frame tileid="206" duration="280"/>
  </animation>
 </tile>
 <tile id="207">
  <animation>
   <frame tileid="207" duration="280"/>
   <frame tileid="208" duration="280"/>
   <frame tileid="209" duration="280"/>
   <frame tileid="210" duration="280"/>
  </animation>
 </tile>
 <tile id="211">
  <animation>
   <frame tileid="211" duration="280"/>
   <frame tileid="212" duration="280"/>
   <frame tileid="213" duration="280"/>
   <frame tileid="214" duration="280"/>
  </animation>
 </tile>
 <tile id="215">
  <animation>
   <frame tileid="215" duration="280"/>
   <frame tileid="216" duration="280"/>
   <frame tileid="217" duration="280"/>
   <frame tileid="218" duration="280"/>
  </animation>
 </tile>
 <tile id="219">
  <animation>
   <frame tileid="219" duration="280"/>
   <frame tileid="220" duration="280"/>
   <frame tileid="221" duration="280"/>
   <frame tileid="222" duration="280"/>
  </animation>
 </tile>
 <tile id="223">
  <animation>
   <frame tileid="223" duration="280"/>
   <frame tileid="224" duration="280"/>
   <frame tileid="225" duration="280"/>
   <frame tileid="226" duration="280"/>
  </animation>
 </tile>
 <tile id="227">
  <animation>
   <frame tileid="227" duration="280"/>
   <frame tileid="228" duration="280"/>
   <frame tileid="229" duration="280"/>
   <frame tileid="230" duration="280"/>
  </animation>
 </tile>
 <tile id="231">
  <animation>
   <frame tileid="231" duration="280"/>
   <frame tileid="232" duration="280"/>
   <frame tileid="233" duration="280"/>
   <frame tileid="234" duration="280"/>
  </animation>
 </tile>
 <tile id="235">
  <animation>
   <frame tileid="235" duration="280"/>
   <frame tileid="236" duration="280"/>
   <frame tileid="237" duration="280"/>
   <frame tileid="238" duration="280"/>
  </animation>
 </tile>
 <tile id="239">
  <animation>
   <frame tileid="239" duration="280"/>
   <frame tileid="240" duration="280"/>
   <frame tileid="241" duration="280"/>
   <frame tileid="242" duration="280"/>
  </animation>
 </tile>
 <tile id="243">
  <animation>
   <frame tileid="243" duration="280"/>
   <frame tileid="244" duration="280"/>
   <frame tileid="245" duration="280"/>
   <frame tileid="246" duration="280"/>
  </animation>
 </tile>
 <tile id="247">
  <animation>
   <frame tileid="247" duration="280"/>
   <frame tileid="248" duration="280"/>
   <frame tileid="249" duration="280"/>
   <frame tileid="250" duration="280"/>
  </animation>
 </tile>
 <tile id="256">
  <animation>
   <frame tileid="256" duration="280"/>
   <frame tileid="257" duration="280"/>
   <frame tileid="258" duration="280"/>
   <frame tileid="259" duration="280"/>
  </animation>
 </tile>
 <tile id="260">
  <animation>
   <frame tileid="260" duration="280"/>
   <frame tileid="261" duration="280"/>
   <frame tileid="262" duration="280"/>
   <frame tileid="263" duration="280"/>
  </animation>
 </tile>
 <tile id="264">
  <animation>
   <frame tileid="264" duration="280"/>
   <frame tileid="265" duration="280"/>
   <frame tileid="266" duration="280"/>
   <frame tileid="267" duration="280"/>
  </animation>
 </tile>
 <tile id="283">
  <animation>
   <frame tileid="283" duration="280"/>
   <frame tileid="284" duration="280"/>
   <frame tileid="285" duration="280"/>
   <frame tileid="286" duration="280"/>
  </animation>
 </tile>
 <tile id="287">
  <animation>
   <frame tileid="287" duration="280"/>
   <frame tileid="288" duration="280"/>
   <frame tileid="289" duration="280"/>
   <frame tileid="290" duration="280"/>
  </animation>
 </tile>
 <tile id="291">
  <animation>
   <frame tileid="291" duration="280"/>
   <frame tileid="292" duration="280"/>
   <frame tileid="293" duration="280"/>
   <frame tileid="294" duration="280"/>
  </animation>
 </tile>
 <tile id="295">
  <animation>
   <frame tileid="295" duration="280"/>
   <frame tileid="296" duration="280"/>
   <frame tileid="297" duration="280"/>
   <frame tileid="298" duration="280"/>
  </animation>
 </tile>
 <tile id="299">
  <animation>
   <frame tileid="299" duration="280"/>
   <frame tileid="300" duration="280"/>
   <frame tileid="301" duration="280"/>
   <frame tileid="302" duration="280"/>
  </animation>
 </tile>
 <tile id="303">
  <animation>
   <frame tileid="303" duration="280"/>
   <frame tileid="304" duration="280"/>
   <frame tileid="305" duration="280"/>
   <frame tileid="306" duration="280"/>
  </animation>
 </tile>
 <tile id="307">
  <animation>
   <frame tileid="307" duration="280"/>
   <frame tileid="308" duration="280"/>
   <frame tileid="309" duration="280"/>
   <frame tileid="310" duration="280"/>
  </animation>
 </tile>
 <tile id="311">
  <animation>
   <frame tileid="311" duration="280"/>
   <frame tileid="312" duration="280"/>
   <frame tileid="313" duration="280"/>
   <frame tileid="314" duration="280"/>
  </animation>
 </tile>
</tileset>
