<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="kodama_characters" tilewidth="72" tileheight="96" tilecount="80" columns="5">
 <tileoffset x="-24" y="0" />
 <image source="kodama_characters.png" width="360" height="1536" />
 <tile id="0" type="player">
  <properties>
   <property name="name" value="player" />
   <property name="leg_needs" value="" />
  </properties>
 </tile>
 <tile id="1" type="goal">
  <properties>
   <property name="name" value="goal" />
   <property name="exit" value="" />
  </properties>
 </tile>
 <tile id="2" type="lantern">
  <properties>
   <property name="name" value="lantern" />
   <property name="leg_needs" value="" />
  </properties>
 </tile>
 <tile id="3" type="coin">
  <properties>
   <property name="name" value="coin" />
  </properties>
 </tile>
 <tile id="4" type="sign">
  <properties>
   <property name="name" value="sign" />
   <property name="text" value="" />
  </properties>
 </tile>
 <tile id="5" type="walker">
  <properties>
   <property name="name" value="walker" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="6" type="spiky">
  <properties>
   <property name="name" value="spiky" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="7" type="hopper">
  <properties>
   <property name="name" value="hopper" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="8" type="flyer">
  <properties>
   <property name="name" value="flyer" />
   <property name="to" type="object" value="0" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="9" type="charger">
  <properties>
   <property name="name" value="charger" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="10" type="spitter">
  <properties>
   <property name="name" value="spitter" />
   <property name="every" value="" />
   <property name="delay" value="" />
   <property name="range" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="11" type="floater">
  <properties>
   <property name="name" value="floater" />
   <property name="rise" value="" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="12" type="guard">
  <properties>
   <property name="name" value="guard" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="13" type="burrow">
  <properties>
   <property name="name" value="burrow" />
   <property name="mount" value="" />
   <property name="range" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="14" type="platform">
  <properties>
   <property name="name" value="platform" />
   <property name="to" type="object" value="0" />
   <property name="speed" value="" />
   <property name="path" type="object" value="0" />
   <property name="mode" value="" />
   <property name="radius" value="" />
   <property name="phase" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="15" type="spring">
  <properties>
   <property name="name" value="spring" />
   <property name="height" value="" />
  </properties>
 </tile>
 <tile id="16" type="switch">
  <properties>
   <property name="name" value="switch" />
   <property name="stay" value="" />
   <property name="mode" value="" />
  </properties>
 </tile>
 <tile id="17" type="gate">
  <properties>
   <property name="name" value="gate" />
   <property name="height" value="" />
   <property name="parent" type="object" value="0" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
   <property name="needs" value="" />
  </properties>
 </tile>
 <tile id="18" type="heart">
  <properties>
   <property name="name" value="heart" />
   <property name="on" type="object" value="0" />
   <property name="parent" type="object" value="0" />
  </properties>
 </tile>
 <tile id="19" type="bell">
  <properties>
   <property name="name" value="bell" />
   <property name="on" type="object" value="0" />
   <property name="parent" type="object" value="0" />
  </properties>
 </tile>
 <tile id="20" type="scroll">
  <properties>
   <property name="name" value="scroll" />
   <property name="grants" value="" />
   <property name="on" type="object" value="0" />
   <property name="parent" type="object" value="0" />
  </properties>
 </tile>
 <tile id="21" type="straw_cape">
  <properties>
   <property name="name" value="straw_cape" />
   <property name="on" type="object" value="0" />
   <property name="parent" type="object" value="0" />
  </properties>
 </tile>
 <tile id="22" type="long_blade">
  <properties>
   <property name="name" value="long_blade" />
   <property name="on" type="object" value="0" />
   <property name="parent" type="object" value="0" />
  </properties>
 </tile>
 <tile id="23" type="piercing_charm">
  <properties>
   <property name="name" value="piercing_charm" />
   <property name="on" type="object" value="0" />
   <property name="parent" type="object" value="0" />
  </properties>
 </tile>
 <tile id="24" type="waypoint">
  <properties>
   <property name="name" value="waypoint" />
  </properties>
 </tile>
 <tile id="25" type="catfish">
  <properties>
   <property name="name" value="catfish" />
   <property name="width" value="" />
   <property name="height" value="" />
   <property name="depth" value="" />
   <property name="hits" value="" />
   <property name="then" value="" />
  </properties>
 </tile>
 <tile id="26" type="catfish_idol">
  <properties>
   <property name="name" value="catfish_idol" />
   <property name="sends" value="" />
   <property name="range" value="" />
  </properties>
 </tile>
 <tile id="27" type="tengu_lord">
  <properties>
   <property name="name" value="tengu_lord" />
   <property name="width" value="" />
   <property name="height" value="" />
   <property name="depth" value="" />
   <property name="hits" value="" />
   <property name="then" value="" />
  </properties>
 </tile>
 <tile id="28" type="boar_lord">
  <properties>
   <property name="name" value="boar_lord" />
   <property name="width" value="" />
   <property name="height" value="" />
   <property name="depth" value="" />
   <property name="hits" value="" />
   <property name="then" value="" />
  </properties>
 </tile>
 <tile id="29" type="marker">
  <properties>
   <property name="name" value="marker" />
  </properties>
 </tile>
 <tile id="30" type="zone">
  <properties>
   <property name="name" value="zone" />
   <property name="width" value="" />
   <property name="height" value="" />
   <property name="mode" value="" />
  </properties>
 </tile>
 <tile id="31" type="key">
  <properties>
   <property name="name" value="key" />
   <property name="on" type="object" value="0" />
   <property name="parent" type="object" value="0" />
  </properties>
 </tile>
 <tile id="32" type="door">
  <properties>
   <property name="name" value="door" />
   <property name="to" type="object" value="0" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="33" type="monkey">
  <properties>
   <property name="name" value="monkey" />
   <property name="every" value="" />
   <property name="range" value="" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="34" type="bat">
  <properties>
   <property name="name" value="bat" />
   <property name="mode" value="" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="35" type="wisp">
  <properties>
   <property name="name" value="wisp" />
   <property name="range" value="" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="36" type="brazier">
  <properties>
   <property name="name" value="brazier" />
  </properties>
 </tile>
 <tile id="37" type="wind">
  <properties>
   <property name="name" value="wind" />
   <property name="width" value="" />
   <property name="height" value="" />
   <property name="speed" value="" />
   <property name="every" value="" />
   <property name="lasts" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="38" type="updraft">
  <properties>
   <property name="name" value="updraft" />
   <property name="width" value="" />
   <property name="height" value="" />
   <property name="speed" value="" />
   <property name="every" value="" />
   <property name="lasts" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="39" type="current">
  <properties>
   <property name="name" value="current" />
   <property name="width" value="" />
   <property name="height" value="" />
   <property name="speed" value="" />
   <property name="runs" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="40" type="waterfall">
  <properties>
   <property name="name" value="waterfall" />
   <property name="width" value="" />
   <property name="height" value="" />
   <property name="speed" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="41" type="flood">
  <properties>
   <property name="name" value="flood" />
   <property name="width" value="" />
   <property name="height" value="" />
   <property name="low" value="" />
   <property name="pace" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="42" type="pot">
  <properties>
   <property name="name" value="pot" />
   <property name="coins" value="" />
  </properties>
 </tile>
 <tile id="43" type="chest">
  <properties>
   <property name="name" value="chest" />
   <property name="coins" value="" />
  </properties>
 </tile>
 <tile id="44" type="speaker">
  <properties>
   <property name="name" value="speaker" />
   <property name="who" value="" />
   <property name="text" value="" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="45" type="voice">
  <properties>
   <property name="name" value="voice" />
   <property name="who" value="" />
   <property name="text" value="" />
   <property name="on" type="object" value="0" />
   <property name="width" value="" />
   <property name="height" value="" />
  </properties>
 </tile>
 <tile id="46" type="camera">
  <properties>
   <property name="name" value="camera" />
   <property name="width" value="" />
   <property name="height" value="" />
   <property name="mode" value="" />
   <property name="path" type="object" value="0" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="47" type="crab">
  <properties>
   <property name="name" value="crab" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="48" type="weasel">
  <properties>
   <property name="name" value="weasel" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="49" type="oni">
  <properties>
   <property name="name" value="oni" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="50" type="falling_stone">
  <properties>
   <property name="name" value="falling_stone" />
   <property name="range" value="" />
   <property name="regrow" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="51" type="pendulum">
  <properties>
   <property name="name" value="pendulum" />
   <property name="length" value="" />
   <property name="every" value="" />
   <property name="phase" value="" />
   <property name="mode" value="" />
   <property name="angle" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="52" type="crusher">
  <properties>
   <property name="name" value="crusher" />
   <property name="toward" value="" />
   <property name="range" value="" />
   <property name="every" value="" />
   <property name="phase" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="53" type="phantom_block">
  <properties>
   <property name="name" value="phantom_block" />
   <property name="width" value="" />
   <property name="height" value="" />
   <property name="every" value="" />
   <property name="stay" value="" />
   <property name="phase" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="54" type="chase">
  <properties>
   <property name="name" value="chase" />
   <property name="path" type="object" value="0" />
   <property name="speed" value="" />
   <property name="lead" value="" />
   <property name="width" value="" />
   <property name="end" value="" />
   <property name="of" value="" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="55" type="kappa">
  <properties>
   <property name="name" value="kappa" />
   <property name="range" value="" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="56" type="koi">
  <properties>
   <property name="name" value="koi" />
   <property name="range" value="" />
   <property name="leap" value="" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="57" type="wave">
  <properties>
   <property name="name" value="wave" />
   <property name="height" value="" />
   <property name="speed" value="" />
   <property name="range" value="" />
   <property name="shore" value="" />
   <property name="every" value="" />
   <property name="phase" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="58" type="boat">
  <properties>
   <property name="name" value="boat" />
   <property name="mode" value="" />
   <property name="speed" value="" />
  </properties>
 </tile>
 <tile id="59" type="kettle_lord">
  <properties>
   <property name="name" value="kettle_lord" />
   <property name="width" value="" />
   <property name="height" value="" />
   <property name="depth" value="" />
   <property name="hits" value="" />
   <property name="then" value="" />
  </properties>
 </tile>
 <tile id="60" type="gong">
  <properties>
   <property name="name" value="gong" />
  </properties>
 </tile>
 <tile id="61" type="bone_giant">
  <properties>
   <property name="name" value="bone_giant" />
   <property name="width" value="" />
   <property name="height" value="" />
   <property name="depth" value="" />
   <property name="hits" value="" />
   <property name="then" value="" />
  </properties>
 </tile>
 <tile id="62" type="sea_monk">
  <properties>
   <property name="name" value="sea_monk" />
   <property name="width" value="" />
   <property name="height" value="" />
   <property name="depth" value="" />
   <property name="hits" value="" />
   <property name="then" value="" />
  </properties>
 </tile>
 <tile id="63" type="novice">
  <properties>
   <property name="name" value="novice" />
  </properties>
 </tile>
 <tile id="64" type="lightning">
  <properties>
   <property name="name" value="lightning" />
   <property name="width" value="" />
   <property name="height" value="" />
   <property name="spread" value="" />
   <property name="every" value="" />
   <property name="phase" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="65" type="umbrella">
  <properties>
   <property name="name" value="umbrella" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="66" type="tanuki">
  <properties>
   <property name="name" value="tanuki" />
   <property name="as" value="" />
   <property name="height" value="" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="67" type="steam">
  <properties>
   <property name="name" value="steam" />
   <property name="toward" value="" />
   <property name="length" value="" />
   <property name="every" value="" />
   <property name="stay" value="" />
   <property name="phase" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="68" type="geyser">
  <properties>
   <property name="name" value="geyser" />
   <property name="height" value="" />
   <property name="throw" value="" />
   <property name="lid" value="" />
   <property name="every" value="" />
   <property name="stay" value="" />
   <property name="phase" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="69" type="screen">
  <properties>
   <property name="name" value="screen" />
   <property name="width" value="" />
   <property name="height" value="" />
   <property name="toward" value="" />
   <property name="range" value="" />
   <property name="mode" value="" />
   <property name="speed" value="" />
   <property name="every" value="" />
   <property name="phase" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="70" type="wheel">
  <properties>
   <property name="name" value="wheel" />
   <property name="track" value="" />
   <property name="speed" value="" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="71" type="cloth">
  <properties>
   <property name="name" value="cloth" />
   <property name="seconds" value="" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="72" type="flame">
  <properties>
   <property name="name" value="flame" />
   <property name="every" value="" />
   <property name="stay" value="" />
   <property name="phase" value="" />
   <property name="toward" value="" />
   <property name="length" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="73" type="fire">
  <properties>
   <property name="name" value="fire" />
   <property name="pace" value="" />
   <property name="on" type="object" value="0" />
  </properties>
 </tile>
 <tile id="74" type="fold">
  <properties>
   <property name="name" value="fold" />
   <property name="length" value="" />
   <property name="height" value="" />
   <property name="every" value="" />
   <property name="phase" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
 <tile id="75" type="tatami">
  <properties>
   <property name="name" value="tatami" />
   <property name="width" value="" />
   <property name="height" value="" />
   <property name="speed" value="" />
   <property name="every" value="" />
   <property name="phase" value="" />
   <property name="on" type="object" value="0" />
   <property name="off" type="object" value="0" />
  </properties>
 </tile>
</tileset>
