<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="wilds" tilewidth="16" tileheight="16" tilecount="456" columns="24">
 <image source="wilds.png" width="384" height="304"/>
 <tile id="0">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="0" duration="280"/>
   <frame tileid="1" duration="280"/>
   <frame tileid="2" duration="280"/>
   <frame tileid="3" duration="280"/>
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="4" duration="280"/>
   <frame tileid="5" duration="280"/>
   <frame tileid="6" duration="280"/>
   <frame tileid="7" duration="280"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="8" duration="280"/>
   <frame tileid="9" duration="280"/>
   <frame tileid="10" duration="280"/>
   <frame tileid="11" duration="280"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="12" duration="280"/>
   <frame tileid="13" duration="280"/>
   <frame tileid="14" duration="280"/>
   <frame tileid="15" duration="280"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="16" duration="280"/>
   <frame tileid="17" duration="280"/>
   <frame tileid="18" duration="280"/>
   <frame tileid="19" duration="280"/>
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="20" duration="280"/>
   <frame tileid="21" duration="280"/>
   <frame tileid="22" duration="280"/>
   <frame tileid="23" duration="280"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="24" duration="280"/>
   <frame tileid="25" duration="280"/>
   <frame tileid="26" duration="280"/>
   <frame tileid="27" duration="280"/>
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="28" duration="280"/>
   <frame tileid="29" duration="280"/>
   <frame tileid="30" duration="280"/>
   <frame tileid="31" duration="280"/>
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="32" duration="280"/>
   <frame tileid="33" duration="280"/>
   <frame tileid="34" duration="280"/>
   <frame tileid="35" duration="280"/>
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="meadow" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="meadow" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="meadow" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="meadow" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="forest" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="forest" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="forest" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="forest" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="forest" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="meadow" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="forest" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="meadow" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="52" duration="280"/>
   <frame tileid="53" duration="280"/>
   <frame tileid="54" duration="280"/>
   <frame tileid="55" duration="280"/>
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="56" duration="280"/>
   <frame tileid="57" duration="280"/>
   <frame tileid="58" duration="280"/>
   <frame tileid="59" duration="280"/>
  </animation>
 </tile>
 <tile id="60">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="60" duration="280"/>
   <frame tileid="61" duration="280"/>
   <frame tileid="62" duration="280"/>
   <frame tileid="63" duration="280"/>
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="64" duration="280"/>
   <frame tileid="65" duration="280"/>
   <frame tileid="66" duration="280"/>
   <frame tileid="67" duration="280"/>
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="68" duration="280"/>
   <frame tileid="69" duration="280"/>
   <frame tileid="70" duration="280"/>
   <frame tileid="71" duration="280"/>
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="72" duration="280"/>
   <frame tileid="73" duration="280"/>
   <frame tileid="74" duration="280"/>
   <frame tileid="75" duration="280"/>
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="76" duration="280"/>
   <frame tileid="77" duration="280"/>
   <frame tileid="78" duration="280"/>
   <frame tileid="79" duration="280"/>
  </animation>
 </tile>
 <tile id="83">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="83" duration="280"/>
   <frame tileid="84" duration="280"/>
   <frame tileid="85" duration="280"/>
   <frame tileid="86" duration="280"/>
  </animation>
 </tile>
 <tile id="89">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="89" duration="280"/>
   <frame tileid="90" duration="280"/>
   <frame tileid="91" duration="280"/>
   <frame tileid="92" duration="280"/>
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="93" duration="280"/>
   <frame tileid="94" duration="280"/>
   <frame tileid="95" duration="280"/>
   <frame tileid="96" duration="280"/>
  </animation>
 </tile>
 <tile id="97">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="97" duration="280"/>
   <frame tileid="98" duration="280"/>
   <frame tileid="99" duration="280"/>
   <frame tileid="100" duration="280"/>
  </animation>
 </tile>
 <tile id="101">
  <animation>
   <frame tileid="101" duration="280"/>
   <frame tileid="102" duration="280"/>
   <frame tileid="103" duration="280"/>
   <frame tileid="104" duration="280"/>
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="280"/>
   <frame tileid="109" duration="280"/>
   <frame tileid="110" duration="280"/>
   <frame tileid="111" duration="280"/>
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="112" duration="280"/>
   <frame tileid="113" duration="280"/>
   <frame tileid="114" duration="280"/>
   <frame tileid="115" duration="280"/>
  </animation>
 </tile>
 <tile id="116">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="116" duration="280"/>
   <frame tileid="117" duration="280"/>
   <frame tileid="118" duration="280"/>
   <frame tileid="119" duration="280"/>
  </animation>
 </tile>
 <tile id="120">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="120" duration="280"/>
   <frame tileid="121" duration="280"/>
   <frame tileid="122" duration="280"/>
   <frame tileid="123" duration="280"/>
  </animation>
 </tile>
 <tile id="124">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="124" duration="280"/>
   <frame tileid="125" duration="280"/>
   <frame tileid="126" duration="280"/>
   <frame tileid="127" duration="280"/>
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="128" duration="280"/>
   <frame tileid="129" duration="280"/>
   <frame tileid="130" duration="280"/>
   <frame tileid="131" duration="280"/>
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="132" duration="280"/>
   <frame tileid="133" duration="280"/>
   <frame tileid="134" duration="280"/>
   <frame tileid="135" duration="280"/>
  </animation>
 </tile>
 <tile id="136">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="136" duration="280"/>
   <frame tileid="137" duration="280"/>
   <frame tileid="138" duration="280"/>
   <frame tileid="139" duration="280"/>
  </animation>
 </tile>
 <tile id="140">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="140" duration="280"/>
   <frame tileid="141" duration="280"/>
   <frame tileid="142" duration="280"/>
   <frame tileid="143" duration="280"/>
  </animation>
 </tile>
 <tile id="144">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="144" duration="280"/>
   <frame tileid="145" duration="280"/>
   <frame tileid="146" duration="280"/>
   <frame tileid="147" duration="280"/>
  </animation>
 </tile>
 <tile id="148">
  <animation>
   <frame tileid="148" duration="280"/>
   <frame tileid="149" duration="280"/>
   <frame tileid="150" duration="280"/>
   <frame tileid="151" duration="280"/>
  </animation>
 </tile>
 <tile id="152">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="152" duration="280"/>
   <frame tileid="153" duration="280"/>
   <frame tileid="154" duration="280"/>
   <frame tileid="155" duration="280"/>
  </animation>
 </tile>
 <tile id="156">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="156" duration="280"/>
   <frame tileid="157" duration="280"/>
   <frame tileid="158" duration="280"/>
   <frame tileid="159" duration="280"/>
  </animation>
 </tile>
 <tile id="160">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="160" duration="280"/>
   <frame tileid="161" duration="280"/>
   <frame tileid="162" duration="280"/>
   <frame tileid="163" duration="280"/>
  </animation>
 </tile>
 <tile id="164">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="164" duration="280"/>
   <frame tileid="165" duration="280"/>
   <frame tileid="166" duration="280"/>
   <frame tileid="167" duration="280"/>
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="168" duration="280"/>
   <frame tileid="169" duration="280"/>
   <frame tileid="170" duration="280"/>
   <frame tileid="171" duration="280"/>
  </animation>
 </tile>
 <tile id="215">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="215" duration="280"/>
   <frame tileid="216" duration="280"/>
   <frame tileid="217" duration="280"/>
   <frame tileid="218" duration="280"/>
  </animation>
 </tile>
 <tile id="219">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="219" duration="280"/>
   <frame tileid="220" duration="280"/>
   <frame tileid="221" duration="280"/>
   <frame tileid="222" duration="280"/>
  </animation>
 </tile>
 <tile id="226">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="226" duration="280"/>
   <frame tileid="227" duration="280"/>
   <frame tileid="228" duration="280"/>
   <frame tileid="229" duration="280"/>
  </animation>
 </tile>
 <tile id="230">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="230" duration="280"/>
   <frame tileid="231" duration="280"/>
   <frame tileid="232" duration="280"/>
   <frame tileid="233" duration="280"/>
  </animation>
 </tile>
 <tile id="241">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="241" duration="280"/>
   <frame tileid="242" duration="280"/>
   <frame tileid="243" duration="280"/>
   <frame tileid="244" duration="280"/>
  </animation>
 </tile>
 <tile id="245">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="245" duration="280"/>
   <frame tileid="246" duration="280"/>
   <frame tileid="247" duration="280"/>
   <frame tileid="248" duration="280"/>
  </animation>
 </tile>
 <tile id="352">
  <properties>
   <property name="low" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="352" duration="280"/>
   <frame tileid="353" duration="280"/>
   <frame tileid="354" duration="280"/>
   <frame tileid="355" duration="280"/>
  </animation>
 </tile>
 <tile id="381">
  <properties>
   <property name="bridge" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="bridge" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="bridge" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="bridge" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="bridge" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="bridge" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="bridge" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="bridge" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="bridge" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="bridge" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="bridge" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="bridge" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="bridge" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="bridge" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="bridge" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
