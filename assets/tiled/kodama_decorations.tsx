<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="kodama_decorations" tilewidth="120" tileheight="144" tilecount="25" columns="5">
 <tileoffset x="-48" y="0" />
 <image source="kodama_decorations.png" width="600" height="720" />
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
</tileset>
