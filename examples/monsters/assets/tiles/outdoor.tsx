<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="outdoor" tilewidth="16" tileheight="16" tilecount="1000" columns="20">
 <image source="outdoor.png" width="320" height="800"/>
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="0" duration="260"/>
   <frame tileid="5" duration="260"/>
   <frame tileid="10" duration="260"/>
   <frame tileid="15" duration="260"/>
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1" duration="260"/>
   <frame tileid="6" duration="260"/>
   <frame tileid="11" duration="260"/>
   <frame tileid="16" duration="260"/>
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="2" duration="260"/>
   <frame tileid="7" duration="260"/>
   <frame tileid="12" duration="260"/>
   <frame tileid="17" duration="260"/>
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="3" duration="260"/>
   <frame tileid="8" duration="260"/>
   <frame tileid="13" duration="260"/>
   <frame tileid="18" duration="260"/>
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="4" duration="260"/>
   <frame tileid="9" duration="260"/>
   <frame tileid="14" duration="260"/>
   <frame tileid="19" duration="260"/>
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="20" duration="260"/>
   <frame tileid="25" duration="260"/>
   <frame tileid="30" duration="260"/>
   <frame tileid="35" duration="260"/>
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="21" duration="260"/>
   <frame tileid="26" duration="260"/>
   <frame tileid="31" duration="260"/>
   <frame tileid="36" duration="260"/>
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="22" duration="260"/>
   <frame tileid="27" duration="260"/>
   <frame tileid="32" duration="260"/>
   <frame tileid="37" duration="260"/>
  </animation>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="23" duration="260"/>
   <frame tileid="28" duration="260"/>
   <frame tileid="33" duration="260"/>
   <frame tileid="38" duration="260"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="24" duration="260"/>
   <frame tileid="29" duration="260"/>
   <frame tileid="34" duration="260"/>
   <frame tileid="39" duration="260"/>
  </animation>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="40" duration="260"/>
   <frame tileid="45" duration="260"/>
   <frame tileid="50" duration="260"/>
   <frame tileid="55" duration="260"/>
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="41" duration="260"/>
   <frame tileid="46" duration="260"/>
   <frame tileid="51" duration="260"/>
   <frame tileid="56" duration="260"/>
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="42" duration="260"/>
   <frame tileid="47" duration="260"/>
   <frame tileid="52" duration="260"/>
   <frame tileid="57" duration="260"/>
  </animation>
 </tile>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="43" duration="260"/>
   <frame tileid="48" duration="260"/>
   <frame tileid="53" duration="260"/>
   <frame tileid="58" duration="260"/>
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="44" duration="260"/>
   <frame tileid="49" duration="260"/>
   <frame tileid="54" duration="260"/>
   <frame tileid="59" duration="260"/>
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="99">
  <animation>
   <frame tileid="99" duration="520"/>
   <frame tileid="119" duration="520"/>
  </animation>
 </tile>
 <tile id="110">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="122" duration="110"/>
   <frame tileid="125" duration="110"/>
   <frame tileid="148" duration="110"/>
   <frame tileid="151" duration="110"/>
  </animation>
 </tile>
 <tile id="123">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="123" duration="110"/>
   <frame tileid="126" duration="110"/>
   <frame tileid="149" duration="110"/>
   <frame tileid="152" duration="110"/>
  </animation>
 </tile>
 <tile id="124">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="124" duration="110"/>
   <frame tileid="127" duration="110"/>
   <frame tileid="150" duration="110"/>
   <frame tileid="153" duration="110"/>
  </animation>
 </tile>
 <tile id="125">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="128">
  <animation>
   <frame tileid="128" duration="520"/>
   <frame tileid="129" duration="520"/>
  </animation>
 </tile>
 <tile id="130">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="139">
  <animation>
   <frame tileid="139" duration="520"/>
   <frame tileid="154" duration="520"/>
  </animation>
 </tile>
 <tile id="142">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="142" duration="110"/>
   <frame tileid="145" duration="110"/>
   <frame tileid="168" duration="110"/>
   <frame tileid="171" duration="110"/>
  </animation>
 </tile>
 <tile id="143">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="143" duration="110"/>
   <frame tileid="146" duration="110"/>
   <frame tileid="169" duration="110"/>
   <frame tileid="172" duration="110"/>
  </animation>
 </tile>
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="144" duration="110"/>
   <frame tileid="147" duration="110"/>
   <frame tileid="170" duration="110"/>
   <frame tileid="173" duration="110"/>
  </animation>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="159">
  <animation>
   <frame tileid="159" duration="520"/>
   <frame tileid="210" duration="520"/>
  </animation>
 </tile>
 <tile id="162">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="162" duration="110"/>
   <frame tileid="165" duration="110"/>
   <frame tileid="188" duration="110"/>
   <frame tileid="191" duration="110"/>
  </animation>
 </tile>
 <tile id="163">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="163" duration="110"/>
   <frame tileid="166" duration="110"/>
   <frame tileid="189" duration="110"/>
   <frame tileid="192" duration="110"/>
  </animation>
 </tile>
 <tile id="164">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="164" duration="110"/>
   <frame tileid="167" duration="110"/>
   <frame tileid="190" duration="110"/>
   <frame tileid="193" duration="110"/>
  </animation>
 </tile>
 <tile id="165">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="grass" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="grass" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="grass" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="grass" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="grass" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="grass" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="grass" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="grass" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="grass" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="grass" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="grass" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="grass" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="grass" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="grass" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="grass" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="grass" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="120" type="bridge"/>
 <tile id="121" type="bridge"/>
 <tile id="140" type="bridge"/>
 <tile id="141" type="bridge"/>
 <tile id="344" type="bridge"/>
 <tile id="345" type="bridge"/>
 <tile id="346" type="bridge"/>
 <tile id="347" type="bridge"/>
 <tile id="348" type="bridge"/>
 <tile id="364" type="bridge"/>
 <tile id="365" type="bridge"/>
 <tile id="366" type="bridge"/>
 <tile id="367" type="bridge"/>
 <tile id="368" type="bridge"/>
 <tile id="430" type="solid">
  <animation>
   <frame tileid="430" duration="420"/>
   <frame tileid="435" duration="420"/>
   <frame tileid="490" duration="420"/>
   <frame tileid="495" duration="420"/>
  </animation>
 </tile>
 <tile id="431" type="solid">
  <animation>
   <frame tileid="431" duration="420"/>
   <frame tileid="436" duration="420"/>
   <frame tileid="491" duration="420"/>
   <frame tileid="496" duration="420"/>
  </animation>
 </tile>
 <tile id="432" type="solid">
  <animation>
   <frame tileid="432" duration="420"/>
   <frame tileid="437" duration="420"/>
   <frame tileid="492" duration="420"/>
   <frame tileid="497" duration="420"/>
  </animation>
 </tile>
 <tile id="433" type="solid">
  <animation>
   <frame tileid="433" duration="420"/>
   <frame tileid="438" duration="420"/>
   <frame tileid="493" duration="420"/>
   <frame tileid="498" duration="420"/>
  </animation>
 </tile>
 <tile id="434" type="solid">
  <animation>
   <frame tileid="434" duration="420"/>
   <frame tileid="439" duration="420"/>
   <frame tileid="494" duration="420"/>
   <frame tileid="499" duration="420"/>
  </animation>
 </tile>
 <tile id="450" type="solid">
  <animation>
   <frame tileid="450" duration="420"/>
   <frame tileid="455" duration="420"/>
   <frame tileid="510" duration="420"/>
   <frame tileid="515" duration="420"/>
  </animation>
 </tile>
 <tile id="451" type="solid">
  <animation>
   <frame tileid="451" duration="420"/>
   <frame tileid="456" duration="420"/>
   <frame tileid="511" duration="420"/>
   <frame tileid="516" duration="420"/>
  </animation>
 </tile>
 <tile id="452" type="solid">
  <animation>
   <frame tileid="452" duration="420"/>
   <frame tileid="457" duration="420"/>
   <frame tileid="512" duration="420"/>
   <frame tileid="517" duration="420"/>
  </animation>
 </tile>
 <tile id="453" type="solid">
  <animation>
   <frame tileid="453" duration="420"/>
   <frame tileid="458" duration="420"/>
   <frame tileid="513" duration="420"/>
   <frame tileid="518" duration="420"/>
  </animation>
 </tile>
 <tile id="454" type="solid">
  <animation>
   <frame tileid="454" duration="420"/>
   <frame tileid="459" duration="420"/>
   <frame tileid="514" duration="420"/>
   <frame tileid="519" duration="420"/>
  </animation>
 </tile>
 <tile id="470" type="solid">
  <animation>
   <frame tileid="470" duration="420"/>
   <frame tileid="475" duration="420"/>
   <frame tileid="530" duration="420"/>
   <frame tileid="535" duration="420"/>
  </animation>
 </tile>
 <tile id="471" type="solid">
  <animation>
   <frame tileid="471" duration="420"/>
   <frame tileid="476" duration="420"/>
   <frame tileid="531" duration="420"/>
   <frame tileid="536" duration="420"/>
  </animation>
 </tile>
 <tile id="472" type="solid">
  <animation>
   <frame tileid="472" duration="420"/>
   <frame tileid="477" duration="420"/>
   <frame tileid="532" duration="420"/>
   <frame tileid="537" duration="420"/>
  </animation>
 </tile>
 <tile id="505" type="solid">
  <animation>
   <frame tileid="505" duration="260"/>
   <frame tileid="550" duration="260"/>
   <frame tileid="555" duration="260"/>
   <frame tileid="565" duration="260"/>
  </animation>
 </tile>
 <tile id="506" type="solid">
  <animation>
   <frame tileid="506" duration="260"/>
   <frame tileid="551" duration="260"/>
   <frame tileid="556" duration="260"/>
   <frame tileid="566" duration="260"/>
  </animation>
 </tile>
 <tile id="507" type="solid">
  <animation>
   <frame tileid="507" duration="260"/>
   <frame tileid="552" duration="260"/>
   <frame tileid="557" duration="260"/>
   <frame tileid="567" duration="260"/>
  </animation>
 </tile>
 <tile id="508" type="solid">
  <animation>
   <frame tileid="508" duration="260"/>
   <frame tileid="553" duration="260"/>
   <frame tileid="558" duration="260"/>
   <frame tileid="568" duration="260"/>
  </animation>
 </tile>
 <tile id="509" type="solid">
  <animation>
   <frame tileid="509" duration="260"/>
   <frame tileid="554" duration="260"/>
   <frame tileid="559" duration="260"/>
   <frame tileid="569" duration="260"/>
  </animation>
 </tile>
 <tile id="525" type="solid">
  <animation>
   <frame tileid="525" duration="260"/>
   <frame tileid="570" duration="260"/>
   <frame tileid="575" duration="260"/>
   <frame tileid="585" duration="260"/>
  </animation>
 </tile>
 <tile id="526" type="solid">
  <animation>
   <frame tileid="526" duration="260"/>
   <frame tileid="571" duration="260"/>
   <frame tileid="576" duration="260"/>
   <frame tileid="586" duration="260"/>
  </animation>
 </tile>
 <tile id="527" type="solid">
  <animation>
   <frame tileid="527" duration="260"/>
   <frame tileid="572" duration="260"/>
   <frame tileid="577" duration="260"/>
   <frame tileid="587" duration="260"/>
  </animation>
 </tile>
 <tile id="528" type="solid">
  <animation>
   <frame tileid="528" duration="260"/>
   <frame tileid="573" duration="260"/>
   <frame tileid="578" duration="260"/>
   <frame tileid="588" duration="260"/>
  </animation>
 </tile>
 <tile id="529" type="solid">
  <animation>
   <frame tileid="529" duration="260"/>
   <frame tileid="574" duration="260"/>
   <frame tileid="579" duration="260"/>
   <frame tileid="589" duration="260"/>
  </animation>
 </tile>
 <tile id="545" type="solid">
  <animation>
   <frame tileid="545" duration="260"/>
   <frame tileid="590" duration="260"/>
   <frame tileid="595" duration="260"/>
   <frame tileid="605" duration="260"/>
  </animation>
 </tile>
 <tile id="546" type="solid">
  <animation>
   <frame tileid="546" duration="260"/>
   <frame tileid="591" duration="260"/>
   <frame tileid="596" duration="260"/>
   <frame tileid="606" duration="260"/>
  </animation>
 </tile>
 <tile id="547" type="solid">
  <animation>
   <frame tileid="547" duration="260"/>
   <frame tileid="592" duration="260"/>
   <frame tileid="597" duration="260"/>
   <frame tileid="607" duration="260"/>
  </animation>
 </tile>
 <tile id="603" type="solid"/>
 <tile id="604" type="solid"/>
 <tile id="634" type="solid"/>
 <tile id="635" type="solid"/>
 <tile id="636" type="solid"/>
 <tile id="637" type="solid"/>
 <tile id="638" type="solid"/>
 <tile id="639" type="solid"/>
 <tile id="654" type="solid"/>
 <tile id="655" type="solid"/>
 <tile id="656" type="solid"/>
 <tile id="657" type="solid"/>
 <tile id="658" type="solid"/>
 <tile id="659" type="solid"/>
 <tile id="663" type="solid"/>
 <tile id="664" type="solid"/>
 <tile id="665" type="solid"/>
 <tile id="666" type="solid"/>
 <tile id="667" type="solid"/>
 <tile id="668" type="solid"/>
 <tile id="669" type="solid"/>
 <tile id="670" type="solid"/>
 <tile id="671" type="solid"/>
 <tile id="672" type="solid"/>
 <tile id="673" type="solid"/>
 <tile id="674" type="solid"/>
 <tile id="675" type="solid"/>
 <tile id="676" type="solid"/>
 <tile id="677" type="solid"/>
 <tile id="678" type="solid"/>
 <tile id="679" type="solid"/>
 <tile id="680" type="solid"/>
 <tile id="681" type="solid"/>
 <tile id="682" type="solid"/>
 <tile id="683" type="solid"/>
 <tile id="684" type="solid"/>
 <tile id="685" type="solid"/>
 <tile id="686" type="solid"/>
 <tile id="687" type="solid"/>
 <tile id="688" type="solid"/>
 <tile id="689" type="solid"/>
 <tile id="690" type="solid"/>
 <tile id="691" type="solid"/>
 <tile id="692" type="solid"/>
 <tile id="693" type="solid"/>
 <tile id="694" type="solid"/>
 <tile id="695" type="solid"/>
 <tile id="696" type="solid"/>
 <tile id="697" type="solid"/>
 <tile id="698" type="solid"/>
 <tile id="699" type="solid"/>
 <tile id="700" type="solid"/>
 <tile id="701" type="solid"/>
 <tile id="702" type="solid"/>
 <tile id="703" type="solid"/>
 <tile id="704" type="solid"/>
 <tile id="705" type="solid"/>
 <tile id="706" type="solid"/>
 <tile id="707" type="solid"/>
 <tile id="708" type="solid"/>
 <tile id="709" type="solid"/>
 <tile id="710" type="solid"/>
 <tile id="711" type="solid"/>
 <tile id="712" type="solid"/>
 <tile id="713" type="solid"/>
 <tile id="720" type="solid"/>
 <tile id="721" type="solid"/>
 <tile id="722" type="solid"/>
 <tile id="723" type="solid"/>
 <tile id="724" type="solid"/>
 <tile id="725" type="solid"/>
 <tile id="726" type="solid"/>
 <tile id="727" type="solid"/>
 <tile id="728" type="solid"/>
 <tile id="729" type="solid"/>
 <tile id="730" type="solid"/>
 <tile id="731" type="solid"/>
 <tile id="732" type="solid"/>
 <tile id="733" type="solid"/>
 <tile id="734" type="solid"/>
 <tile id="735" type="solid"/>
 <tile id="736" type="solid"/>
 <tile id="737" type="solid"/>
 <tile id="738" type="solid"/>
 <tile id="739" type="solid"/>
 <tile id="740" type="bridge"/>
 <tile id="741" type="bridge"/>
 <tile id="742" type="ledge_down"/>
 <tile id="743" type="solid"/>
 <tile id="744" type="solid"/>
 <tile id="745" type="solid"/>
 <tile id="746" type="solid"/>
 <tile id="747" type="solid"/>
 <tile id="748" type="solid"/>
 <tile id="749" type="solid"/>
 <tile id="750" type="solid"/>
 <tile id="751" type="solid"/>
 <tile id="752" type="solid"/>
 <tile id="753" type="solid"/>
 <tile id="754" type="solid"/>
 <tile id="755" type="solid"/>
 <tile id="756" type="solid"/>
 <tile id="757" type="solid"/>
 <tile id="758" type="solid"/>
 <tile id="774" type="solid"/>
 <tile id="775" type="solid"/>
 <tile id="776" type="solid"/>
 <tile id="777" type="solid"/>
 <tile id="778" type="solid"/>
 <tile id="779" type="solid"/>
 <tile id="780" type="solid"/>
 <tile id="781" type="solid"/>
 <tile id="782" type="solid"/>
 <tile id="783" type="solid"/>
 <tile id="784" type="solid"/>
 <tile id="785" type="solid"/>
 <tile id="786" type="solid"/>
 <tile id="787" type="solid"/>
 <tile id="788" type="solid"/>
 <tile id="789" type="solid"/>
 <tile id="790" type="solid"/>
 <tile id="791" type="solid"/>
 <tile id="792" type="solid"/>
 <tile id="793" type="solid"/>
 <tile id="794" type="solid"/>
 <tile id="795" type="solid"/>
 <tile id="796" type="solid"/>
 <tile id="797" type="solid"/>
 <tile id="798" type="solid"/>
 <tile id="800" type="solid"/>
 <tile id="801" type="solid"/>
 <tile id="802" type="solid"/>
 <tile id="803" type="solid"/>
 <tile id="804" type="solid"/>
 <tile id="805" type="solid"/>
 <tile id="806" type="solid"/>
 <tile id="807" type="solid"/>
 <tile id="808" type="solid"/>
 <tile id="809" type="solid"/>
 <tile id="810" type="solid"/>
 <tile id="811" type="solid"/>
 <tile id="812" type="solid"/>
 <tile id="813" type="solid">
  <animation>
   <frame tileid="813" duration="900"/>
   <frame tileid="860" duration="900"/>
  </animation>
 </tile>
 <tile id="814" type="solid">
  <animation>
   <frame tileid="814" duration="900"/>
   <frame tileid="861" duration="900"/>
  </animation>
 </tile>
 <tile id="815" type="solid">
  <animation>
   <frame tileid="815" duration="900"/>
   <frame tileid="862" duration="900"/>
  </animation>
 </tile>
 <tile id="816" type="solid">
  <animation>
   <frame tileid="816" duration="900"/>
   <frame tileid="863" duration="900"/>
  </animation>
 </tile>
 <tile id="819" type="solid"/>
 <tile id="820" type="solid"/>
 <tile id="821" type="solid"/>
 <tile id="822" type="solid"/>
 <tile id="823" type="solid"/>
 <tile id="824" type="solid"/>
 <tile id="825" type="solid"/>
 <tile id="826" type="solid"/>
 <tile id="827" type="solid"/>
 <tile id="828" type="solid"/>
 <tile id="829" type="solid"/>
 <tile id="830" type="solid"/>
 <tile id="831" type="solid"/>
 <tile id="832" type="solid"/>
 <tile id="833" type="solid">
  <animation>
   <frame tileid="833" duration="900"/>
   <frame tileid="880" duration="900"/>
  </animation>
 </tile>
 <tile id="834" type="solid">
  <animation>
   <frame tileid="834" duration="900"/>
   <frame tileid="881" duration="900"/>
  </animation>
 </tile>
 <tile id="835" type="solid">
  <animation>
   <frame tileid="835" duration="900"/>
   <frame tileid="882" duration="900"/>
  </animation>
 </tile>
 <tile id="836" type="solid">
  <animation>
   <frame tileid="836" duration="900"/>
   <frame tileid="883" duration="900"/>
  </animation>
 </tile>
 <tile id="839" type="ledge_down"/>
 <tile id="840" type="solid"/>
 <tile id="841" type="solid"/>
 <tile id="842" type="solid"/>
 <tile id="843" type="solid"/>
 <tile id="844" type="solid"/>
 <tile id="845" type="solid"/>
 <tile id="846" type="solid"/>
 <tile id="847" type="solid"/>
 <tile id="848" type="solid"/>
 <tile id="849" type="solid"/>
 <tile id="850" type="solid"/>
 <tile id="851" type="solid"/>
 <tile id="852" type="solid"/>
 <tile id="853" type="solid">
  <animation>
   <frame tileid="853" duration="900"/>
   <frame tileid="900" duration="900"/>
  </animation>
 </tile>
 <tile id="854" type="solid">
  <animation>
   <frame tileid="854" duration="900"/>
   <frame tileid="901" duration="900"/>
  </animation>
 </tile>
 <tile id="855" type="solid">
  <animation>
   <frame tileid="855" duration="900"/>
   <frame tileid="902" duration="900"/>
  </animation>
 </tile>
 <tile id="856" type="solid">
  <animation>
   <frame tileid="856" duration="900"/>
   <frame tileid="903" duration="900"/>
  </animation>
 </tile>
 <tile id="859" type="ledge_down"/>
 <tile id="867">
  <animation>
   <frame tileid="867" duration="180"/>
   <frame tileid="870" duration="180"/>
   <frame tileid="893" duration="180"/>
  </animation>
 </tile>
 <tile id="868">
  <animation>
   <frame tileid="868" duration="180"/>
   <frame tileid="871" duration="180"/>
   <frame tileid="894" duration="180"/>
  </animation>
 </tile>
 <tile id="869">
  <animation>
   <frame tileid="869" duration="180"/>
   <frame tileid="872" duration="180"/>
   <frame tileid="895" duration="180"/>
  </animation>
 </tile>
 <tile id="873" type="solid">
  <animation>
   <frame tileid="873" duration="900"/>
   <frame tileid="920" duration="900"/>
  </animation>
 </tile>
 <tile id="874" type="solid">
  <animation>
   <frame tileid="874" duration="900"/>
   <frame tileid="921" duration="900"/>
  </animation>
 </tile>
 <tile id="875" type="solid">
  <animation>
   <frame tileid="875" duration="900"/>
   <frame tileid="922" duration="900"/>
  </animation>
 </tile>
 <tile id="876" type="solid">
  <animation>
   <frame tileid="876" duration="900"/>
   <frame tileid="923" duration="900"/>
  </animation>
 </tile>
 <tile id="879" type="solid"/>
 <tile id="884" type="solid"/>
 <tile id="886" type="solid"/>
 <tile id="887" type="solid">
  <animation>
   <frame tileid="887" duration="180"/>
   <frame tileid="890" duration="180"/>
   <frame tileid="913" duration="180"/>
  </animation>
 </tile>
 <tile id="888" type="solid">
  <animation>
   <frame tileid="888" duration="180"/>
   <frame tileid="891" duration="180"/>
   <frame tileid="914" duration="180"/>
  </animation>
 </tile>
 <tile id="889" type="solid">
  <animation>
   <frame tileid="889" duration="180"/>
   <frame tileid="892" duration="180"/>
   <frame tileid="915" duration="180"/>
  </animation>
 </tile>
 <tile id="899" type="solid"/>
 <tile id="904" type="counter"/>
 <tile id="905" type="counter"/>
 <tile id="906" type="counter"/>
 <tile id="907" type="solid">
  <animation>
   <frame tileid="907" duration="180"/>
   <frame tileid="910" duration="180"/>
   <frame tileid="933" duration="180"/>
  </animation>
 </tile>
 <tile id="908" type="solid">
  <animation>
   <frame tileid="908" duration="180"/>
   <frame tileid="911" duration="180"/>
   <frame tileid="934" duration="180"/>
  </animation>
 </tile>
 <tile id="909" type="solid">
  <animation>
   <frame tileid="909" duration="180"/>
   <frame tileid="912" duration="180"/>
   <frame tileid="935" duration="180"/>
  </animation>
 </tile>
 <tile id="916" type="solid"/>
 <tile id="918" type="solid"/>
 <tile id="919" type="solid"/>
 <tile id="924" type="solid"/>
 <tile id="925" type="solid"/>
 <tile id="926" type="solid"/>
 <tile id="927" type="solid">
  <animation>
   <frame tileid="927" duration="700"/>
   <frame tileid="930" duration="700"/>
  </animation>
 </tile>
 <tile id="928" type="solid">
  <animation>
   <frame tileid="928" duration="700"/>
   <frame tileid="931" duration="700"/>
  </animation>
 </tile>
 <tile id="929" type="solid">
  <animation>
   <frame tileid="929" duration="700"/>
   <frame tileid="932" duration="700"/>
  </animation>
 </tile>
 <tile id="936" type="counter"/>
 <tile id="937" type="counter"/>
 <tile id="938" type="counter"/>
 <tile id="940" type="solid">
  <animation>
   <frame tileid="940" duration="800"/>
   <frame tileid="953" duration="800"/>
  </animation>
 </tile>
 <tile id="941" type="solid">
  <animation>
   <frame tileid="941" duration="800"/>
   <frame tileid="954" duration="800"/>
  </animation>
 </tile>
 <tile id="942" type="solid">
  <animation>
   <frame tileid="942" duration="800"/>
   <frame tileid="955" duration="800"/>
  </animation>
 </tile>
 <tile id="944" type="solid"/>
 <tile id="945" type="solid"/>
 <tile id="946" type="solid"/>
 <tile id="947" type="solid">
  <animation>
   <frame tileid="947" duration="700"/>
   <frame tileid="950" duration="700"/>
  </animation>
 </tile>
 <tile id="948" type="solid">
  <animation>
   <frame tileid="948" duration="700"/>
   <frame tileid="951" duration="700"/>
  </animation>
 </tile>
 <tile id="949" type="solid">
  <animation>
   <frame tileid="949" duration="700"/>
   <frame tileid="952" duration="700"/>
  </animation>
 </tile>
 <tile id="960" type="solid">
  <animation>
   <frame tileid="960" duration="800"/>
   <frame tileid="973" duration="800"/>
  </animation>
 </tile>
 <tile id="961" type="solid">
  <animation>
   <frame tileid="961" duration="800"/>
   <frame tileid="974" duration="800"/>
  </animation>
 </tile>
 <tile id="962" type="solid">
  <animation>
   <frame tileid="962" duration="800"/>
   <frame tileid="975" duration="800"/>
  </animation>
 </tile>
 <tile id="965" type="bridge"/>
 <tile id="966" type="bridge"/>
 <tile id="967" type="solid"/>
 <tile id="968" type="solid"/>
 <tile id="969" type="solid"/>
 <tile id="970" type="solid"/>
 <tile id="972">
  <animation>
   <frame tileid="972" duration="260"/>
   <frame tileid="979" duration="260"/>
   <frame tileid="980" duration="260"/>
  </animation>
 </tile>
 <tile id="976" type="solid"/>
 <tile id="977" type="solid"/>
 <tile id="978" type="solid"/>
 <tile id="981" type="solid">
  <animation>
   <frame tileid="981" duration="520"/>
   <frame tileid="982" duration="520"/>
  </animation>
 </tile>
 <tile id="983" type="solid"/>
 <tile id="984" type="solid"/>
 <tile id="985" type="solid">
  <animation>
   <frame tileid="985" duration="600"/>
   <frame tileid="986" duration="600"/>
  </animation>
 </tile>
 <tile id="987" type="solid"/>
 <tile id="988" type="solid"/>
 <tile id="991" type="solid"/>
</tileset>
