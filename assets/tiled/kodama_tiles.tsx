<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="kodama_tiles" tilewidth="24" tileheight="24" tilecount="20" columns="5">
 <image source="kodama_tiles.png" width="120" height="96" />
 <tile id="0" type="solid">
  <properties>
   <property name="name" value="solid" />
  </properties>
 </tile>
 <tile id="1" type="slope_up">
  <properties>
   <property name="name" value="slope_up" />
  </properties>
 </tile>
 <tile id="2" type="slope_down">
  <properties>
   <property name="name" value="slope_down" />
  </properties>
 </tile>
 <tile id="3" type="plank">
  <properties>
   <property name="name" value="plank" />
  </properties>
 </tile>
 <tile id="4" type="thorns">
  <properties>
   <property name="name" value="thorns" />
  </properties>
 </tile>
 <tile id="5" type="breakable">
  <properties>
   <property name="name" value="breakable" />
  </properties>
 </tile>
 <tile id="6" type="crumbling">
  <properties>
   <property name="name" value="crumbling" />
  </properties>
 </tile>
 <tile id="7" type="ice">
  <properties>
   <property name="name" value="ice" />
  </properties>
 </tile>
 <tile id="8" type="water">
  <properties>
   <property name="name" value="water" />
  </properties>
 </tile>
 <tile id="9" type="air">
  <properties>
   <property name="name" value="air" />
  </properties>
 </tile>
 <tile id="10" type="ladder">
  <properties>
   <property name="name" value="ladder" />
  </properties>
 </tile>
 <tile id="11" type="rope">
  <properties>
   <property name="name" value="rope" />
  </properties>
 </tile>
 <tile id="12" type="secret">
  <properties>
   <property name="name" value="secret" />
  </properties>
 </tile>
 <tile id="13" type="slab">
  <properties>
   <property name="name" value="slab" />
  </properties>
 </tile>
 <tile id="14" type="thorns_left">
  <properties>
   <property name="name" value="thorns_left" />
  </properties>
 </tile>
 <tile id="15" type="thorns_right">
  <properties>
   <property name="name" value="thorns_right" />
  </properties>
 </tile>
 <tile id="16" type="thorns_down">
  <properties>
   <property name="name" value="thorns_down" />
  </properties>
 </tile>
 <tile id="17" type="paper">
  <properties>
   <property name="name" value="paper" />
  </properties>
 </tile>
</tileset>
