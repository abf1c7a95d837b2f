<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="coast" tilewidth="16" tileheight="16" tilecount="672" columns="24">
 <image source="coast.png" width="384" height="448"/>
 <tile id="94">
  <animation>
   <frame tileid="94" duration="560"/>
   <frame tileid="166" duration="560"/>
  </animation>
 </tile>
 <tile id="95">
  <animation>
   <frame tileid="95" duration="560"/>
   <frame tileid="167" duration="560"/>
  </animation>
 </tile>
 <tile id="117">
  <animation>
   <frame tileid="117" duration="560"/>
   <frame tileid="189" duration="560"/>
  </animation>
 </tile>
 <tile id="118">
  <animation>
   <frame tileid="118" duration="560"/>
   <frame tileid="190" duration="560"/>
  </animation>
 </tile>
 <tile id="119">
  <animation>
   <frame tileid="119" duration="560"/>
   <frame tileid="191" duration="560"/>
  </animation>
 </tile>
 <tile id="141">
  <animation>
   <frame tileid="141" duration="560"/>
   <frame tileid="213" duration="560"/>
  </animation>
 </tile>
 <tile id="142">
  <animation>
   <frame tileid="142" duration="560"/>
   <frame tileid="214" duration="560"/>
  </animation>
 </tile>
 <tile id="143">
  <animation>
   <frame tileid="143" duration="560"/>
   <frame tileid="215" duration="560"/>
  </animation>
 </tile>
 <tile id="226">
  <animation>
   <frame tileid="226" duration="560"/>
   <frame tileid="229" duration="560"/>
  </animation>
 </tile>
 <tile id="227">
  <animation>
   <frame tileid="227" duration="560"/>
   <frame tileid="230" duration="560"/>
  </animation>
 </tile>
 <tile id="228">
  <animation>
   <frame tileid="228" duration="560"/>
   <frame tileid="231" duration="560"/>
  </animation>
 </tile>
 <tile id="232">
  <animation>
   <frame tileid="232" duration="560"/>
   <frame tileid="235" duration="560"/>
  </animation>
 </tile>
 <tile id="233">
  <animation>
   <frame tileid="233" duration="560"/>
   <frame tileid="236" duration="560"/>
  </animation>
 </tile>
 <tile id="234">
  <animation>
   <frame tileid="234" duration="560"/>
   <frame tileid="237" duration="560"/>
  </animation>
 </tile>
 <tile id="250">
  <animation>
   <frame tileid="250" duration="560"/>
   <frame tileid="253" duration="560"/>
  </animation>
 </tile>
 <tile id="251">
  <animation>
   <frame tileid="251" duration="560"/>
   <frame tileid="254" duration="560"/>
  </animation>
 </tile>
 <tile id="252">
  <animation>
   <frame tileid="252" duration="560"/>
   <frame tileid="255" duration="560"/>
  </animation>
 </tile>
 <tile id="256">
  <animation>
   <frame tileid="256" duration="560"/>
   <frame tileid="259" duration="560"/>
  </animation>
 </tile>
 <tile id="257">
  <animation>
   <frame tileid="257" duration="560"/>
   <frame tileid="260" duration="560"/>
  </animation>
 </tile>
 <tile id="258">
  <animation>
   <frame tileid="258" duration="560"/>
   <frame tileid="261" duration="560"/>
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="560"/>
   <frame tileid="277" duration="560"/>
  </animation>
 </tile>
 <tile id="275">
  <animation>
   <frame tileid="275" duration="560"/>
   <frame tileid="278" duration="560"/>
  </animation>
 </tile>
 <tile id="276">
  <animation>
   <frame tileid="276" duration="560"/>
   <frame tileid="279" duration="560"/>
  </animation>
 </tile>
 <tile id="280">
  <animation>
   <frame tileid="280" duration="560"/>
   <frame tileid="283" duration="560"/>
  </animation>
 </tile>
 <tile id="281">
  <animation>
   <frame tileid="281" duration="560"/>
   <frame tileid="284" duration="560"/>
  </animation>
 </tile>
 <tile id="282">
  <animation>
   <frame tileid="282" duration="560"/>
   <frame tileid="285" duration="560"/>
  </animation>
 </tile>
 <tile id="305">
  <animation>
   <frame tileid="305" duration="560"/>
   <frame tileid="306" duration="560"/>
  </animation>
 </tile>
 <tile id="312">
  <animation>
   <frame tileid="312" duration="560"/>
   <frame tileid="313" duration="560"/>
  </animation>
 </tile>
 <tile id="319">
  <animation>
   <frame tileid="319" duration="560"/>
   <frame tileid="321" duration="560"/>
  </animation>
 </tile>
 <tile id="320">
  <animation>
   <frame tileid="320" duration="560"/>
   <frame tileid="322" duration="560"/>
  </animation>
 </tile>
 <tile id="337">
  <animation>
   <frame tileid="337" duration="280"/>
   <frame tileid="338" duration="280"/>
   <frame tileid="339" duration="280"/>
   <frame tileid="340" duration="280"/>
  </animation>
 </tile>
 <tile id="341">
  <animation>
   <frame tileid="341" duration="280"/>
   <frame tileid="342" duration="280"/>
   <frame tileid="343" duration="280"/>
   <frame tileid="344" duration="280"/>
  </animation>
 </tile>
 <tile id="345">
  <animation>
   <frame tileid="345" duration="280"/>
   <frame tileid="346" duration="280"/>
   <frame tileid="347" duration="280"/>
   <frame tileid="348" duration="280"/>
  </animation>
 </tile>
 <tile id="349">
  <animation>
   <frame tileid="349" duration="280"/>
   <frame tileid="350" duration="280"/>
   <frame tileid="351" duration="280"/>
   <frame tileid="352" duration="280"/>
  </animation>
 </tile>
 <tile id="353">
  <animation>
   <frame tileid="353" duration="280"/>
   <frame tileid="354" duration="280"/>
   <frame tileid="355" duration="280"/>
   <frame tileid="356" duration="280"/>
  </animation>
 </tile>
 <tile id="357">
  <animation>
   <frame tileid="357" duration="280"/>
   <frame tileid="358" duration="280"/>
   <frame tileid="359" duration="280"/>
   <frame tileid="360" duration="280"/>
  </animation>
 </tile>
 <tile id="361">
  <animation>
   <frame tileid="361" duration="280"/>
   <frame tileid="362" duration="280"/>
   <frame tileid="363" duration="280"/>
   <frame tileid="364" duration="280"/>
  </animation>
 </tile>
 <tile id="365">
  <animation>
   <frame tileid="365" duration="280"/>
   <frame tileid="366" duration="280"/>
   <frame tileid="367" duration="280"/>
   <frame tileid="368" duration="280"/>
  </animation>
 </tile>
 <tile id="369">
  <animation>
   <frame tileid="369" duration="560"/>
   <frame tileid="370" duration="560"/>
  </animation>
 </tile>
 <tile id="371">
  <animation>
   <frame tileid="371" duration="560"/>
   <frame tileid="372" duration="560"/>
  </animation>
 </tile>
 <tile id="373">
  <animation>
   <frame tileid="373" duration="560"/>
   <frame tileid="374" duration="560"/>
  </animation>
 </tile>
 <tile id="375">
  <animation>
   <frame tileid="375" duration="560"/>
   <frame tileid="376" duration="560"/>
  </animation>
 </tile>
 <tile id="377">
  <animation>
   <frame tileid="377" duration="560"/>
   <frame tileid="378" duration="560"/>
  </animation>
 </tile>
 <tile id="379">
  <animation>
   <frame tileid="379" duration="560"/>
   <frame tileid="380" duration="560"/>
  </animation>
 </tile>
 <tile id="490">
  <animation>
   <frame tileid="490" duration="560"/>
   <frame tileid="491" duration="560"/>
  </animation>
 </tile>
 <tile id="492">
  <animation>
   <frame tileid="492" duration="560"/>
   <frame tileid="493" duration="560"/>
  </animation>
 </tile>
 <tile id="494">
  <animation>
   <frame tileid="494" duration="560"/>
   <frame tileid="495" duration="560"/>
  </animation>
 </tile>
 <tile id="496">
  <animation>
   <frame tileid="496" duration="560"/>
   <frame tileid="497" duration="560"/>
  </animation>
 </tile>
 <tile id="498">
  <animation>
   <frame tileid="498" duration="560"/>
   <frame tileid="499" duration="560"/>
  </animation>
 </tile>
 <tile id="500">
  <animation>
   <frame tileid="500" duration="560"/>
   <frame tileid="501" duration="560"/>
  </animation>
 </tile>
 <tile id="502">
  <animation>
   <frame tileid="502" duration="560"/>
   <frame tileid="503" duration="560"/>
  </animation>
 </tile>
 <tile id="504">
  <animation>
   <frame tileid="504" duration="560"/>
   <frame tileid="505" duration="560"/>
  </animation>
 </tile>
 <tile id="508">
  <animation>
   <frame tileid="508" duration="560"/>
   <frame tileid="509" duration="560"/>
  </animation>
 </tile>
 <tile id="510">
  <animation>
   <frame tileid="510" duration="560"/>
   <frame tileid="511" duration="560"/>
  </animation>
 </tile>
 <tile id="512">
  <animation>
   <frame tileid="512" duration="560"/>
   <frame tileid="513" duration="560"/>
  </animation>
 </tile>
 <tile id="514">
  <animation>
   <frame tileid="514" duration="560"/>
   <frame tileid="515" duration="560"/>
  </animation>
 </tile>
 <tile id="518">
  <animation>
   <frame tileid="518" duration="560"/>
   <frame tileid="519" duration="560"/>
  </animation>
 </tile>
 <tile id="520">
  <animation>
   <frame tileid="520" duration="560"/>
   <frame tileid="521" duration="560"/>
  </animation>
 </tile>
 <tile id="522">
  <animation>
   <frame tileid="522" duration="560"/>
   <frame tileid="523" duration="560"/>
  </animation>
 </tile>
 <tile id="525">
  <animation>
   <frame tileid="525" duration="560"/>
   <frame tileid="526" duration="560"/>
  </animation>
 </tile>
 <tile id="527">
  <animation>
   <frame tileid="527" duration="560"/>
   <frame tileid="528" duration="560"/>
  </animation>
 </tile>
 <tile id="529">
  <animation>
   <frame tileid="529" duration="560"/>
   <frame tileid="530" duration="560"/>
  </animation>
 </tile>
 <tile id="531">
  <animation>
   <frame tileid="531" duration="560"/>
   <frame tileid="532" duration="560"/>
  </animation>
 </tile>
 <tile id="533">
  <animation>
   <frame tileid="533" duration="560"/>
   <frame tileid="534" duration="560"/>
  </animation>
 </tile>
 <tile id="535">
  <animation>
   <frame tileid="535" duration="560"/>
   <frame tileid="536" duration="560"/>
  </animation>
 </tile>
 <tile id="537">
  <animation>
   <frame tileid="537" duration="560"/>
   <frame tileid="538" duration="560"/>
  </animation>
 </tile>
 <tile id="539">
  <animation>
   <frame tileid="539" duration="560"/>
   <frame tileid="540" duration="560"/>
  </animation>
 </tile>
 <tile id="542">
  <animation>
   <frame tileid="542" duration="560"/>
   <frame tileid="543" duration="560"/>
  </animation>
 </tile>
 <tile id="544">
  <animation>
   <frame tileid="544" duration="560"/>
   <frame tileid="545" duration="560"/>
  </animation>
 </tile>
 <tile id="546">
  <animation>
   <frame tileid="546" duration="560"/>
   <frame tileid="547" duration="560"/>
  </animation>
 </tile>
 <tile id="548">
  <animation>
   <frame tileid="548" duration="560"/>
   <frame tileid="549" duration="560"/>
  </animation>
 </tile>
 <tile id="550">
  <animation>
   <frame tileid="550" duration="560"/>
   <frame tileid="551" duration="560"/>
  </animation>
 </tile>
 <tile id="552">
  <animation>
   <frame tileid="552" duration="560"/>
   <frame tileid="553" duration="560"/>
  </animation>
 </tile>
 <tile id="554">
  <animation>
   <frame tileid="554" duration="560"/>
   <frame tileid="555" duration="560"/>
  </animation>
 </tile>
 <tile id="556">
  <animation>
   <frame tileid="556" duration="560"/>
   <frame tileid="557" duration="560"/>
  </animation>
 </tile>
 <tile id="558">
  <animation>
   <frame tileid="558" duration="560"/>
   <frame tileid="559" duration="560"/>
  </animation>
 </tile>
 <tile id="560">
  <animation>
   <frame tileid="560" duration="560"/>
   <frame tileid="561" duration="560"/>
  </animation>
 </tile>
 <tile id="562">
  <animation>
   <frame tileid="562" duration="560"/>
   <frame tileid="563" duration="560"/>
  </animation>
 </tile>
 <tile id="564">
  <animation>
   <frame tileid="564" duration="560"/>
   <frame tileid="565" duration="560"/>
  </animation>
 </tile>
 <tile id="566">
  <animation>
   <frame tileid="566" duration="560"/>
   <frame tileid="567" duration="560"/>
  </animation>
 </tile>
 <tile id="569">
  <animation>
   <frame tileid="569" duration="560"/>
   <frame tileid="570" duration="560"/>
  </animation>
 </tile>
 <tile id="571">
  <animation>
   <frame tileid="571" duration="560"/>
   <frame tileid="572" duration="560"/>
  </animation>
 </tile>
 <tile id="573">
  <animation>
   <frame tileid="573" duration="560"/>
   <frame tileid="574" duration="560"/>
  </animation>
 </tile>
 <tile id="576">
  <animation>
   <frame tileid="576" duration="560"/>
   <frame tileid="577" duration="560"/>
  </animation>
 </tile>
</tileset>
