<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="kodama_decorations" tilewidth="120" tileheight="144" tilecount="305" columns="5">
 <tileoffset x="-48" y="0" />
 <image source="kodama_decorations.png" width="600" height="8784" />
 <tile id="0" type="decoration">
  <properties>
   <property name="name" value="cedar" />
  </properties>
 </tile>
 <tile id="1" type="decoration">
  <properties>
   <property name="name" value="pine" />
  </properties>
 </tile>
 <tile id="2" type="decoration">
  <properties>
   <property name="name" value="maple" />
  </properties>
 </tile>
 <tile id="3" type="decoration">
  <properties>
   <property name="name" value="trunk" />
  </properties>
 </tile>
 <tile id="4" type="decoration">
  <properties>
   <property name="name" value="bamboo" />
  </properties>
 </tile>
 <tile id="5" type="decoration">
  <properties>
   <property name="name" value="reeds" />
  </properties>
 </tile>
 <tile id="6" type="decoration">
  <properties>
   <property name="name" value="fern" />
  </properties>
 </tile>
 <tile id="7" type="decoration">
  <properties>
   <property name="name" value="bush" />
  </properties>
 </tile>
 <tile id="8" type="decoration">
  <properties>
   <property name="name" value="rock" />
  </properties>
 </tile>
 <tile id="9" type="decoration">
  <properties>
   <property name="name" value="jizo" />
  </properties>
 </tile>
 <tile id="10" type="decoration">
  <properties>
   <property name="name" value="shrine" />
  </properties>
 </tile>
 <tile id="11" type="decoration">
  <properties>
   <property name="name" value="fence" />
  </properties>
 </tile>
 <tile id="12" type="decoration">
  <properties>
   <property name="name" value="banner" />
  </properties>
 </tile>
 <tile id="13" type="decoration">
  <properties>
   <property name="name" value="flowers" />
  </properties>
 </tile>
 <tile id="14" type="decoration">
  <properties>
   <property name="name" value="mushrooms" />
  </properties>
 </tile>
 <tile id="15" type="decoration">
  <properties>
   <property name="name" value="vines" />
  </properties>
 </tile>
 <tile id="16" type="decoration">
  <properties>
   <property name="name" value="rope" />
  </properties>
 </tile>
 <tile id="17" type="decoration">
  <properties>
   <property name="name" value="bough" />
  </properties>
 </tile>
 <tile id="18" type="decoration">
  <properties>
   <property name="name" value="grass" />
  </properties>
 </tile>
 <tile id="19" type="decoration">
  <properties>
   <property name="name" value="log" />
  </properties>
 </tile>
 <tile id="20" type="decoration">
  <properties>
   <property name="name" value="pagoda" />
  </properties>
 </tile>
 <tile id="21" type="decoration">
  <properties>
   <property name="name" value="waterfall" />
  </properties>
 </tile>
 <tile id="22" type="decoration">
  <properties>
   <property name="name" value="cloud" />
  </properties>
 </tile>
 <tile id="23" type="decoration">
  <properties>
   <property name="name" value="stalagmite" />
  </properties>
 </tile>
 <tile id="24" type="decoration">
  <properties>
   <property name="name" value="spire" />
  </properties>
 </tile>
 <tile id="25" type="decoration">
  <properties>
   <property name="name" value="column" />
  </properties>
 </tile>
 <tile id="26" type="decoration">
  <properties>
   <property name="name" value="crystals" />
  </properties>
 </tile>
 <tile id="27" type="decoration">
  <properties>
   <property name="name" value="geode" />
  </properties>
 </tile>
 <tile id="28" type="decoration">
  <properties>
   <property name="name" value="fungus" />
  </properties>
 </tile>
 <tile id="29" type="decoration">
  <properties>
   <property name="name" value="glowcaps" />
  </properties>
 </tile>
 <tile id="30" type="decoration">
  <properties>
   <property name="name" value="weeds" />
  </properties>
 </tile>
 <tile id="31" type="decoration">
  <properties>
   <property name="name" value="ruin" />
  </properties>
 </tile>
 <tile id="32" type="decoration">
  <properties>
   <property name="name" value="urns" />
  </properties>
 </tile>
 <tile id="33" type="decoration">
  <properties>
   <property name="name" value="candles" />
  </properties>
 </tile>
 <tile id="34" type="decoration">
  <properties>
   <property name="name" value="lamppost" />
  </properties>
 </tile>
 <tile id="35" type="decoration">
  <properties>
   <property name="name" value="lamp" />
  </properties>
 </tile>
 <tile id="36" type="decoration">
  <properties>
   <property name="name" value="stalactite" />
  </properties>
 </tile>
 <tile id="37" type="decoration">
  <properties>
   <property name="name" value="roots" />
  </properties>
 </tile>
 <tile id="38" type="decoration">
  <properties>
   <property name="name" value="glowworms" />
  </properties>
 </tile>
 <tile id="39" type="decoration">
  <properties>
   <property name="name" value="shaft" />
  </properties>
 </tile>
 <tile id="40" type="decoration">
  <properties>
   <property name="name" value="fir" />
  </properties>
 </tile>
 <tile id="41" type="decoration">
  <properties>
   <property name="name" value="sapling" />
  </properties>
 </tile>
 <tile id="42" type="decoration">
  <properties>
   <property name="name" value="snag" />
  </properties>
 </tile>
 <tile id="43" type="decoration">
  <properties>
   <property name="name" value="drift" />
  </properties>
 </tile>
 <tile id="44" type="decoration">
  <properties>
   <property name="name" value="cairn" />
  </properties>
 </tile>
 <tile id="45" type="decoration">
  <properties>
   <property name="name" value="toro" />
  </properties>
 </tile>
 <tile id="46" type="decoration">
  <properties>
   <property name="name" value="stupa" />
  </properties>
 </tile>
 <tile id="47" type="decoration">
  <properties>
   <property name="name" value="fox" />
  </properties>
 </tile>
 <tile id="48" type="decoration">
  <properties>
   <property name="name" value="railing" />
  </properties>
 </tile>
 <tile id="49" type="decoration">
  <properties>
   <property name="name" value="plaques" />
  </properties>
 </tile>
 <tile id="50" type="decoration">
  <properties>
   <property name="name" value="brazier" />
  </properties>
 </tile>
 <tile id="51" type="decoration">
  <properties>
   <property name="name" value="belfry" />
  </properties>
 </tile>
 <tile id="52" type="decoration">
  <properties>
   <property name="name" value="hall" />
  </properties>
 </tile>
 <tile id="53" type="decoration">
  <properties>
   <property name="name" value="flagpole" />
  </properties>
 </tile>
 <tile id="54" type="decoration">
  <properties>
   <property name="name" value="flags" />
  </properties>
 </tile>
 <tile id="55" type="decoration">
  <properties>
   <property name="name" value="icicles" />
  </properties>
 </tile>
 <tile id="56" type="decoration">
  <properties>
   <property name="name" value="rock_wall" />
  </properties>
 </tile>
 <tile id="57" type="decoration">
  <properties>
   <property name="name" value="room_wall" />
  </properties>
 </tile>
 <tile id="58" type="decoration">
  <properties>
   <property name="name" value="no_wall" />
  </properties>
 </tile>
 <tile id="59" type="decoration">
  <properties>
   <property name="name" value="great_cedar" />
  </properties>
 </tile>
 <tile id="60" type="decoration">
  <properties>
   <property name="name" value="hollow_tree" />
  </properties>
 </tile>
 <tile id="61" type="decoration">
  <properties>
   <property name="name" value="cherry" />
  </properties>
 </tile>
 <tile id="62" type="decoration">
  <properties>
   <property name="name" value="chestnut_tree" />
  </properties>
 </tile>
 <tile id="63" type="decoration">
  <properties>
   <property name="name" value="chopping_block" />
  </properties>
 </tile>
 <tile id="64" type="decoration">
  <properties>
   <property name="name" value="burnt_cedar" />
  </properties>
 </tile>
 <tile id="65" type="decoration">
  <properties>
   <property name="name" value="burning_cedar" />
  </properties>
 </tile>
 <tile id="66" type="decoration">
  <properties>
   <property name="name" value="village_gate" />
  </properties>
 </tile>
 <tile id="67" type="decoration">
  <properties>
   <property name="name" value="house" />
  </properties>
 </tile>
 <tile id="68" type="decoration">
  <properties>
   <property name="name" value="woodpile" />
  </properties>
 </tile>
 <tile id="69" type="decoration">
  <properties>
   <property name="name" value="haystack" />
  </properties>
 </tile>
 <tile id="70" type="decoration">
  <properties>
   <property name="name" value="scarecrow" />
  </properties>
 </tile>
 <tile id="71" type="decoration">
  <properties>
   <property name="name" value="terraces" />
  </properties>
 </tile>
 <tile id="72" type="decoration">
  <properties>
   <property name="name" value="palisade" />
  </properties>
 </tile>
 <tile id="73" type="decoration">
  <properties>
   <property name="name" value="watchtower" />
  </properties>
 </tile>
 <tile id="74" type="decoration">
  <properties>
   <property name="name" value="fire_tower" />
  </properties>
 </tile>
 <tile id="75" type="decoration">
  <properties>
   <property name="name" value="mill" />
  </properties>
 </tile>
 <tile id="76" type="decoration">
  <properties>
   <property name="name" value="mill_wheel" />
  </properties>
 </tile>
 <tile id="77" type="decoration">
  <properties>
   <property name="name" value="great_wheel" />
  </properties>
 </tile>
 <tile id="78" type="decoration">
  <properties>
   <property name="name" value="gears" />
  </properties>
 </tile>
 <tile id="79" type="decoration">
  <properties>
   <property name="name" value="sacks" />
  </properties>
 </tile>
 <tile id="80" type="decoration">
  <properties>
   <property name="name" value="millstone" />
  </properties>
 </tile>
 <tile id="81" type="decoration">
  <properties>
   <property name="name" value="mill_lamp" />
  </properties>
 </tile>
 <tile id="82" type="decoration">
  <properties>
   <property name="name" value="stalk" />
  </properties>
 </tile>
 <tile id="83" type="decoration">
  <properties>
   <property name="name" value="stalk_leafy" />
  </properties>
 </tile>
 <tile id="84" type="decoration">
  <properties>
   <property name="name" value="stalk_top" />
  </properties>
 </tile>
 <tile id="85" type="decoration">
  <properties>
   <property name="name" value="culm" />
  </properties>
 </tile>
 <tile id="86" type="decoration">
  <properties>
   <property name="name" value="culm_top" />
  </properties>
 </tile>
 <tile id="87" type="decoration">
  <properties>
   <property name="name" value="culm_shining" />
  </properties>
 </tile>
 <tile id="88" type="decoration">
  <properties>
   <property name="name" value="bamboo_leaves" />
  </properties>
 </tile>
 <tile id="89" type="decoration">
  <properties>
   <property name="name" value="grove" />
  </properties>
 </tile>
 <tile id="90" type="decoration">
  <properties>
   <property name="name" value="cliff_shrine" />
  </properties>
 </tile>
 <tile id="91" type="decoration">
  <properties>
   <property name="name" value="torii" />
  </properties>
 </tile>
 <tile id="92" type="decoration">
  <properties>
   <property name="name" value="great_torii" />
  </properties>
 </tile>
 <tile id="93" type="decoration">
  <properties>
   <property name="name" value="torii_avenue" />
  </properties>
 </tile>
 <tile id="94" type="decoration">
  <properties>
   <property name="name" value="spirit_fire" />
  </properties>
 </tile>
 <tile id="95" type="decoration">
  <properties>
   <property name="name" value="mine_mouth" />
  </properties>
 </tile>
 <tile id="96" type="decoration">
  <properties>
   <property name="name" value="lamp_string" />
  </properties>
 </tile>
 <tile id="97" type="decoration">
  <properties>
   <property name="name" value="headframe" />
  </properties>
 </tile>
 <tile id="98" type="decoration">
  <properties>
   <property name="name" value="mine_cart" />
  </properties>
 </tile>
 <tile id="99" type="decoration">
  <properties>
   <property name="name" value="pit_prop" />
  </properties>
 </tile>
 <tile id="100" type="decoration">
  <properties>
   <property name="name" value="ferry_landing" />
  </properties>
 </tile>
 <tile id="101" type="decoration">
  <properties>
   <property name="name" value="ferry_boat" />
  </properties>
 </tile>
 <tile id="102" type="decoration">
  <properties>
   <property name="name" value="skylight" />
  </properties>
 </tile>
 <tile id="103" type="decoration">
  <properties>
   <property name="name" value="windlass" />
  </properties>
 </tile>
 <tile id="104" type="decoration">
  <properties>
   <property name="name" value="well_rope" />
  </properties>
 </tile>
 <tile id="105" type="decoration">
  <properties>
   <property name="name" value="bucket" />
  </properties>
 </tile>
 <tile id="106" type="decoration">
  <properties>
   <property name="name" value="giant_geode" />
  </properties>
 </tile>
 <tile id="107" type="decoration">
  <properties>
   <property name="name" value="crystal_cluster" />
  </properties>
 </tile>
 <tile id="108" type="decoration">
  <properties>
   <property name="name" value="crystal_pillar" />
  </properties>
 </tile>
 <tile id="109" type="decoration">
  <properties>
   <property name="name" value="sunken_hall" />
  </properties>
 </tile>
 <tile id="110" type="decoration">
  <properties>
   <property name="name" value="stone_head" />
  </properties>
 </tile>
 <tile id="111" type="decoration">
  <properties>
   <property name="name" value="stone_hand" />
  </properties>
 </tile>
 <tile id="112" type="decoration">
  <properties>
   <property name="name" value="fish_skull" />
  </properties>
 </tile>
 <tile id="113" type="decoration">
  <properties>
   <property name="name" value="fish_ribs" />
  </properties>
 </tile>
 <tile id="114" type="decoration">
  <properties>
   <property name="name" value="fish_tail" />
  </properties>
 </tile>
 <tile id="115" type="decoration">
  <properties>
   <property name="name" value="drum_tower" />
  </properties>
 </tile>
 <tile id="116" type="decoration">
  <properties>
   <property name="name" value="stall" />
  </properties>
 </tile>
 <tile id="117" type="decoration">
  <properties>
   <property name="name" value="lantern_pole" />
  </properties>
 </tile>
 <tile id="118" type="decoration">
  <properties>
   <property name="name" value="festival_lanterns" />
  </properties>
 </tile>
 <tile id="119" type="decoration">
  <properties>
   <property name="name" value="fireworks" />
  </properties>
 </tile>
 <tile id="120" type="decoration">
  <properties>
   <property name="name" value="temple_gate" />
  </properties>
 </tile>
 <tile id="121" type="decoration">
  <properties>
   <property name="name" value="guardian_left" />
  </properties>
 </tile>
 <tile id="122" type="decoration">
  <properties>
   <property name="name" value="guardian_right" />
  </properties>
 </tile>
 <tile id="123" type="decoration">
  <properties>
   <property name="name" value="stone_monks" />
  </properties>
 </tile>
 <tile id="124" type="decoration">
  <properties>
   <property name="name" value="crow_pine" />
  </properties>
 </tile>
 <tile id="125" type="decoration">
  <properties>
   <property name="name" value="bridge_left" />
  </properties>
 </tile>
 <tile id="126" type="decoration">
  <properties>
   <property name="name" value="bridge_right" />
  </properties>
 </tile>
 <tile id="127" type="decoration">
  <properties>
   <property name="name" value="crow_post" />
  </properties>
 </tile>
 <tile id="128" type="decoration">
  <properties>
   <property name="name" value="frozen_fall" />
  </properties>
 </tile>
 <tile id="129" type="decoration">
  <properties>
   <property name="name" value="ice_house" />
  </properties>
 </tile>
 <tile id="130" type="decoration">
  <properties>
   <property name="name" value="ice_blocks" />
  </properties>
 </tile>
 <tile id="131" type="decoration">
  <properties>
   <property name="name" value="rime_tree" />
  </properties>
 </tile>
 <tile id="132" type="decoration">
  <properties>
   <property name="name" value="armillary" />
  </properties>
 </tile>
 <tile id="133" type="decoration">
  <properties>
   <property name="name" value="star_tower" />
  </properties>
 </tile>
 <tile id="134" type="decoration">
  <properties>
   <property name="name" value="star_chart" />
  </properties>
 </tile>
 <tile id="135" type="decoration">
  <properties>
   <property name="name" value="great_bell" />
  </properties>
 </tile>
 <tile id="136" type="decoration">
  <properties>
   <property name="name" value="buried_pagoda" />
  </properties>
 </tile>
 <tile id="137" type="decoration">
  <properties>
   <property name="name" value="buried_torii" />
  </properties>
 </tile>
 <tile id="138" type="decoration">
  <properties>
   <property name="name" value="tengu_mask" />
  </properties>
 </tile>
 <tile id="139" type="decoration">
  <properties>
   <property name="name" value="kite" />
  </properties>
 </tile>
 <tile id="140" type="decoration">
  <properties>
   <property name="name" value="great_geta" />
  </properties>
 </tile>
 <tile id="141" type="decoration">
  <properties>
   <property name="name" value="feather_fan" />
  </properties>
 </tile>
 <tile id="142" type="decoration">
  <properties>
   <property name="name" value="bell_panel" />
  </properties>
 </tile>
 <tile id="143" type="decoration">
  <properties>
   <property name="name" value="paper_pine" />
  </properties>
 </tile>
 <tile id="144" type="decoration">
  <properties>
   <property name="name" value="paper_plum" />
  </properties>
 </tile>
 <tile id="145" type="decoration">
  <properties>
   <property name="name" value="paper_bamboo" />
  </properties>
 </tile>
 <tile id="146" type="decoration">
  <properties>
   <property name="name" value="paper_spire" />
  </properties>
 </tile>
 <tile id="147" type="decoration">
  <properties>
   <property name="name" value="paper_pillar" />
  </properties>
 </tile>
 <tile id="148" type="decoration">
  <properties>
   <property name="name" value="paper_turret" />
  </properties>
 </tile>
 <tile id="149" type="decoration">
  <properties>
   <property name="name" value="paper_grass" />
  </properties>
 </tile>
 <tile id="150" type="decoration">
  <properties>
   <property name="name" value="irises" />
  </properties>
 </tile>
 <tile id="151" type="decoration">
  <properties>
   <property name="name" value="paper_shrub" />
  </properties>
 </tile>
 <tile id="152" type="decoration">
  <properties>
   <property name="name" value="paper_rock" />
  </properties>
 </tile>
 <tile id="153" type="decoration">
  <properties>
   <property name="name" value="paper_crane" />
  </properties>
 </tile>
 <tile id="154" type="decoration">
  <properties>
   <property name="name" value="paper_boat" />
  </properties>
 </tile>
 <tile id="155" type="decoration">
  <properties>
   <property name="name" value="pinwheel" />
  </properties>
 </tile>
 <tile id="156" type="decoration">
  <properties>
   <property name="name" value="open_fan" />
  </properties>
 </tile>
 <tile id="157" type="decoration">
  <properties>
   <property name="name" value="daruma" />
  </properties>
 </tile>
 <tile id="158" type="decoration">
  <properties>
   <property name="name" value="scroll_pile" />
  </properties>
 </tile>
 <tile id="159" type="decoration">
  <properties>
   <property name="name" value="andon" />
  </properties>
 </tile>
 <tile id="160" type="decoration">
  <properties>
   <property name="name" value="war_banner" />
  </properties>
 </tile>
 <tile id="161" type="decoration">
  <properties>
   <property name="name" value="paper_screen" />
  </properties>
 </tile>
 <tile id="162" type="decoration">
  <properties>
   <property name="name" value="paper_fence" />
  </properties>
 </tile>
 <tile id="163" type="decoration">
  <properties>
   <property name="name" value="paper_weeds" />
  </properties>
 </tile>
 <tile id="164" type="decoration">
  <properties>
   <property name="name" value="gold_cloud" />
  </properties>
 </tile>
 <tile id="165" type="decoration">
  <properties>
   <property name="name" value="crane_string" />
  </properties>
 </tile>
 <tile id="166" type="decoration">
  <properties>
   <property name="name" value="paper_lantern" />
  </properties>
 </tile>
 <tile id="167" type="decoration">
  <properties>
   <property name="name" value="paper_chain" />
  </properties>
 </tile>
 <tile id="168" type="decoration">
  <properties>
   <property name="name" value="paper_streamers" />
  </properties>
 </tile>
 <tile id="169" type="decoration">
  <properties>
   <property name="name" value="castle_gate" />
  </properties>
 </tile>
 <tile id="170" type="decoration">
  <properties>
   <property name="name" value="crane_flight" />
  </properties>
 </tile>
 <tile id="171" type="decoration">
  <properties>
   <property name="name" value="paper_kites" />
  </properties>
 </tile>
 <tile id="172" type="decoration">
  <properties>
   <property name="name" value="folded_rainbow" />
  </properties>
 </tile>
 <tile id="173" type="decoration">
  <properties>
   <property name="name" value="ox_cart" />
  </properties>
 </tile>
 <tile id="174" type="decoration">
  <properties>
   <property name="name" value="corner_turret" />
  </properties>
 </tile>
 <tile id="175" type="decoration">
  <properties>
   <property name="name" value="pinwheels" />
  </properties>
 </tile>
 <tile id="176" type="decoration">
  <properties>
   <property name="name" value="scroll_shelves" />
  </properties>
 </tile>
 <tile id="177" type="decoration">
  <properties>
   <property name="name" value="burning_shelves" />
  </properties>
 </tile>
 <tile id="178" type="decoration">
  <properties>
   <property name="name" value="giant_brush" />
  </properties>
 </tile>
 <tile id="179" type="decoration">
  <properties>
   <property name="name" value="calligraphy" />
  </properties>
 </tile>
 <tile id="180" type="decoration">
  <properties>
   <property name="name" value="golden_screen" />
  </properties>
 </tile>
 <tile id="181" type="decoration">
  <properties>
   <property name="name" value="origami_crane" />
  </properties>
 </tile>
 <tile id="182" type="decoration">
  <properties>
   <property name="name" value="origami_frog" />
  </properties>
 </tile>
 <tile id="183" type="decoration">
  <properties>
   <property name="name" value="origami_fox" />
  </properties>
 </tile>
 <tile id="184" type="decoration">
  <properties>
   <property name="name" value="paper_moon" />
  </properties>
 </tile>
 <tile id="185" type="decoration">
  <properties>
   <property name="name" value="keep" />
  </properties>
 </tile>
 <tile id="186" type="decoration">
  <properties>
   <property name="name" value="roof_fish" />
  </properties>
 </tile>
 <tile id="187" type="decoration">
  <properties>
   <property name="name" value="banquet" />
  </properties>
 </tile>
 <tile id="188" type="decoration">
  <properties>
   <property name="name" value="armour" />
  </properties>
 </tile>
 <tile id="189" type="decoration">
  <properties>
   <property name="name" value="parade_float" />
  </properties>
 </tile>
 <tile id="190" type="decoration">
  <properties>
   <property name="name" value="palanquin" />
  </properties>
 </tile>
 <tile id="191" type="decoration">
  <properties>
   <property name="name" value="lantern_procession" />
  </properties>
 </tile>
 <tile id="192" type="decoration">
  <properties>
   <property name="name" value="marching_lute" />
  </properties>
 </tile>
 <tile id="193" type="decoration">
  <properties>
   <property name="name" value="marching_sandal" />
  </properties>
 </tile>
 <tile id="194" type="decoration">
  <properties>
   <property name="name" value="marching_mirror" />
  </properties>
 </tile>
 <tile id="195" type="decoration">
  <properties>
   <property name="name" value="ghost_fire" />
  </properties>
 </tile>
 <tile id="196" type="decoration">
  <properties>
   <property name="name" value="torn_blinds" />
  </properties>
 </tile>
 <tile id="197" type="decoration">
  <properties>
   <property name="name" value="broken_pillar" />
  </properties>
 </tile>
 <tile id="198" type="decoration">
  <properties>
   <property name="name" value="brushed_circle" />
  </properties>
 </tile>
 <tile id="199" type="decoration">
  <properties>
   <property name="name" value="ink_dragon" />
  </properties>
 </tile>
 <tile id="200" type="decoration">
  <properties>
   <property name="name" value="marram" />
  </properties>
 </tile>
 <tile id="201" type="decoration">
  <properties>
   <property name="name" value="shells" />
  </properties>
 </tile>
 <tile id="202" type="decoration">
  <properties>
   <property name="name" value="driftwood" />
  </properties>
 </tile>
 <tile id="203" type="decoration">
  <properties>
   <property name="name" value="barnacles" />
  </properties>
 </tile>
 <tile id="204" type="decoration">
  <properties>
   <property name="name" value="glass_floats" />
  </properties>
 </tile>
 <tile id="205" type="decoration">
  <properties>
   <property name="name" value="octopus_pots" />
  </properties>
 </tile>
 <tile id="206" type="decoration">
  <properties>
   <property name="name" value="mooring_post" />
  </properties>
 </tile>
 <tile id="207" type="decoration">
  <properties>
   <property name="name" value="shore_pine" />
  </properties>
 </tile>
 <tile id="208" type="decoration">
  <properties>
   <property name="name" value="cycad" />
  </properties>
 </tile>
 <tile id="209" type="decoration">
  <properties>
   <property name="name" value="basalt" />
  </properties>
 </tile>
 <tile id="210" type="decoration">
  <properties>
   <property name="name" value="fish_rack" />
  </properties>
 </tile>
 <tile id="211" type="decoration">
  <properties>
   <property name="name" value="catch_flag" />
  </properties>
 </tile>
 <tile id="212" type="decoration">
  <properties>
   <property name="name" value="wrack" />
  </properties>
 </tile>
 <tile id="213" type="decoration">
  <properties>
   <property name="name" value="hanging_net" />
  </properties>
 </tile>
 <tile id="214" type="decoration">
  <properties>
   <property name="name" value="kelp" />
  </properties>
 </tile>
 <tile id="215" type="decoration">
  <properties>
   <property name="name" value="coral" />
  </properties>
 </tile>
 <tile id="216" type="decoration">
  <properties>
   <property name="name" value="sea_fan" />
  </properties>
 </tile>
 <tile id="217" type="decoration">
  <properties>
   <property name="name" value="anemones" />
  </properties>
 </tile>
 <tile id="218" type="decoration">
  <properties>
   <property name="name" value="wedded_rocks" />
  </properties>
 </tile>
 <tile id="219" type="decoration">
  <properties>
   <property name="name" value="fishing_hut" />
  </properties>
 </tile>
 <tile id="220" type="decoration">
  <properties>
   <property name="name" value="boathouse" />
  </properties>
 </tile>
 <tile id="221" type="decoration">
  <properties>
   <property name="name" value="drying_nets" />
  </properties>
 </tile>
 <tile id="222" type="decoration">
  <properties>
   <property name="name" value="beached_boat" />
  </properties>
 </tile>
 <tile id="223" type="decoration">
  <properties>
   <property name="name" value="dragon_gate" />
  </properties>
 </tile>
 <tile id="224" type="decoration">
  <properties>
   <property name="name" value="carp_streamers" />
  </properties>
 </tile>
 <tile id="225" type="decoration">
  <properties>
   <property name="name" value="dragon_spout" />
  </properties>
 </tile>
 <tile id="226" type="decoration">
  <properties>
   <property name="name" value="dragon_spout_left" />
  </properties>
 </tile>
 <tile id="227" type="decoration">
  <properties>
   <property name="name" value="treasure_wreck" />
  </properties>
 </tile>
 <tile id="228" type="decoration">
  <properties>
   <property name="name" value="broken_mast" />
  </properties>
 </tile>
 <tile id="229" type="decoration">
  <properties>
   <property name="name" value="great_anchor" />
  </properties>
 </tile>
 <tile id="230" type="decoration">
  <properties>
   <property name="name" value="figurehead" />
  </properties>
 </tile>
 <tile id="231" type="decoration">
  <properties>
   <property name="name" value="lighthouse" />
  </properties>
 </tile>
 <tile id="232" type="decoration">
  <properties>
   <property name="name" value="thunder_drums" />
  </properties>
 </tile>
 <tile id="233" type="decoration">
  <properties>
   <property name="name" value="split_pine" />
  </properties>
 </tile>
 <tile id="234" type="decoration">
  <properties>
   <property name="name" value="palace_gate" />
  </properties>
 </tile>
 <tile id="235" type="decoration">
  <properties>
   <property name="name" value="giant_clam" />
  </properties>
 </tile>
 <tile id="236" type="decoration">
  <properties>
   <property name="name" value="great_coral" />
  </properties>
 </tile>
 <tile id="237" type="decoration">
  <properties>
   <property name="name" value="giant_kelp" />
  </properties>
 </tile>
 <tile id="238" type="decoration">
  <properties>
   <property name="name" value="stone_turtle" />
  </properties>
 </tile>
 <tile id="239" type="decoration">
  <properties>
   <property name="name" value="sea_arch" />
  </properties>
 </tile>
 <tile id="240" type="decoration">
  <properties>
   <property name="name" value="sea_gate" />
  </properties>
 </tile>
 <tile id="241" type="decoration">
  <properties>
   <property name="name" value="whale" />
  </properties>
 </tile>
 <tile id="242" type="decoration">
  <properties>
   <property name="name" value="whirlpool" />
  </properties>
 </tile>
 <tile id="243" type="decoration">
  <properties>
   <property name="name" value="waterspout" />
  </properties>
 </tile>
 <tile id="244" type="decoration">
  <properties>
   <property name="name" value="eddy" />
  </properties>
 </tile>
 <tile id="245" type="decoration">
  <properties>
   <property name="name" value="pails" />
  </properties>
 </tile>
 <tile id="246" type="decoration">
  <properties>
   <property name="name" value="cask" />
  </properties>
 </tile>
 <tile id="247" type="decoration">
  <properties>
   <property name="name" value="potted_pine" />
  </properties>
 </tile>
 <tile id="248" type="decoration">
  <properties>
   <property name="name" value="hydrangea" />
  </properties>
 </tile>
 <tile id="249" type="decoration">
  <properties>
   <property name="name" value="roof_weeds" />
  </properties>
 </tile>
 <tile id="250" type="decoration">
  <properties>
   <property name="name" value="ridge_tile" />
  </properties>
 </tile>
 <tile id="251" type="decoration">
  <properties>
   <property name="name" value="lucky_cat" />
  </properties>
 </tile>
 <tile id="252" type="decoration">
  <properties>
   <property name="name" value="clogs" />
  </properties>
 </tile>
 <tile id="253" type="decoration">
  <properties>
   <property name="name" value="floor_lamp" />
  </properties>
 </tile>
 <tile id="254" type="decoration">
  <properties>
   <property name="name" value="street_lamp" />
  </properties>
 </tile>
 <tile id="255" type="decoration">
  <properties>
   <property name="name" value="bath_flag" />
  </properties>
 </tile>
 <tile id="256" type="decoration">
  <properties>
   <property name="name" value="signpost" />
  </properties>
 </tile>
 <tile id="257" type="decoration">
  <properties>
   <property name="name" value="steam_wisp" />
  </properties>
 </tile>
 <tile id="258" type="decoration">
  <properties>
   <property name="name" value="sulphur" />
  </properties>
 </tile>
 <tile id="259" type="decoration">
  <properties>
   <property name="name" value="bath_stones" />
  </properties>
 </tile>
 <tile id="260" type="decoration">
  <properties>
   <property name="name" value="noren" />
  </properties>
 </tile>
 <tile id="261" type="decoration">
  <properties>
   <property name="name" value="red_lantern" />
  </properties>
 </tile>
 <tile id="262" type="decoration">
  <properties>
   <property name="name" value="wind_bell" />
  </properties>
 </tile>
 <tile id="263" type="decoration">
  <properties>
   <property name="name" value="persimmons" />
  </properties>
 </tile>
 <tile id="264" type="decoration">
  <properties>
   <property name="name" value="rain_chain" />
  </properties>
 </tile>
 <tile id="265" type="decoration">
  <properties>
   <property name="name" value="town_gate" />
  </properties>
 </tile>
 <tile id="266" type="decoration">
  <properties>
   <property name="name" value="red_bridge" />
  </properties>
 </tile>
 <tile id="267" type="decoration">
  <properties>
   <property name="name" value="willow" />
  </properties>
 </tile>
 <tile id="268" type="decoration">
  <properties>
   <property name="name" value="inn_front" />
  </properties>
 </tile>
 <tile id="269" type="decoration">
  <properties>
   <property name="name" value="chimney" />
  </properties>
 </tile>
 <tile id="270" type="decoration">
  <properties>
   <property name="name" value="pottery_tanuki" />
  </properties>
 </tile>
 <tile id="271" type="decoration">
  <properties>
   <property name="name" value="shop_front" />
  </properties>
 </tile>
 <tile id="272" type="decoration">
  <properties>
   <property name="name" value="noodle_cart" />
  </properties>
 </tile>
 <tile id="273" type="decoration">
  <properties>
   <property name="name" value="mask_wall" />
  </properties>
 </tile>
 <tile id="274" type="decoration">
  <properties>
   <property name="name" value="bath_house" />
  </properties>
 </tile>
 <tile id="275" type="decoration">
  <properties>
   <property name="name" value="bath_mural" />
  </properties>
 </tile>
 <tile id="276" type="decoration">
  <properties>
   <property name="name" value="great_tub" />
  </properties>
 </tile>
 <tile id="277" type="decoration">
  <properties>
   <property name="name" value="pail_stack" />
  </properties>
 </tile>
 <tile id="278" type="decoration">
  <properties>
   <property name="name" value="lion_spout" />
  </properties>
 </tile>
 <tile id="279" type="decoration">
  <properties>
   <property name="name" value="painted_screens" />
  </properties>
 </tile>
 <tile id="280" type="decoration">
  <properties>
   <property name="name" value="moon_window" />
  </properties>
 </tile>
 <tile id="281" type="decoration">
  <properties>
   <property name="name" value="raked_garden" />
  </properties>
 </tile>
 <tile id="282" type="decoration">
  <properties>
   <property name="name" value="alcove" />
  </properties>
 </tile>
 <tile id="283" type="decoration">
  <properties>
   <property name="name" value="tea_hall" />
  </properties>
 </tile>
 <tile id="284" type="decoration">
  <properties>
   <property name="name" value="great_hearth" />
  </properties>
 </tile>
 <tile id="285" type="decoration">
  <properties>
   <property name="name" value="sinter_terraces" />
  </properties>
 </tile>
 <tile id="286" type="decoration">
  <properties>
   <property name="name" value="oni_statue" />
  </properties>
 </tile>
 <tile id="287" type="decoration">
  <properties>
   <property name="name" value="egg_hut" />
  </properties>
 </tile>
 <tile id="288" type="decoration">
  <properties>
   <property name="name" value="cooling_troughs" />
  </properties>
 </tile>
 <tile id="289" type="decoration">
  <properties>
   <property name="name" value="great_boiler" />
  </properties>
 </tile>
 <tile id="290" type="decoration">
  <properties>
   <property name="name" value="aqueduct" />
  </properties>
 </tile>
 <tile id="291" type="decoration">
  <properties>
   <property name="name" value="scoop_wheel" />
  </properties>
 </tile>
 <tile id="292" type="decoration">
  <properties>
   <property name="name" value="steam_pipes" />
  </properties>
 </tile>
 <tile id="293" type="decoration">
  <properties>
   <property name="name" value="umbrella_canopy" />
  </properties>
 </tile>
 <tile id="294" type="decoration">
  <properties>
   <property name="name" value="laundry_poles" />
  </properties>
 </tile>
 <tile id="295" type="decoration">
  <properties>
   <property name="name" value="watch_ladder" />
  </properties>
 </tile>
 <tile id="296" type="decoration">
  <properties>
   <property name="name" value="rain_cloud" />
  </properties>
 </tile>
 <tile id="297" type="decoration">
  <properties>
   <property name="name" value="hull" />
  </properties>
 </tile>
 <tile id="298" type="decoration">
  <properties>
   <property name="name" value="hull_deck" />
  </properties>
 </tile>
 <tile id="299" type="decoration">
  <properties>
   <property name="name" value="hull_left" />
  </properties>
 </tile>
 <tile id="300" type="decoration">
  <properties>
   <property name="name" value="hull_right" />
  </properties>
 </tile>
</tileset>
