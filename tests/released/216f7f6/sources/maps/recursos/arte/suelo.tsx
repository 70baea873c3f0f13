<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="suelo" tilewidth="8" tileheight="8" spacing="2" margin="1" tilecount="8" columns="4">
 <image source="suelo.png" width="40" height="20"/>
 <tile id="0" type="solida"/>
 <tile id="1" type="plataforma"/>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="0.125" y="7.875">
    <polygon points="0,0 7.75,-8 8,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="agua">
  <properties>
   <property name="hondo" type="float" value="1.5"/>
  </properties>
  <animation>
   <frame tileid="4" duration="500"/>
   <frame tileid="5" duration="250"/>
  </animation>
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
</tileset>
