<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="kodama_decorations" tilewidth="120" tileheight="144" tilecount="145" columns="5">
 <tileoffset x="-48" y="0" />
 <image source="kodama_decorations.png" width="600" height="4176" />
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
</tileset>
