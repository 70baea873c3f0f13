<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="losetas" tilewidth="64" tileheight="64" tilecount="8" columns="8">
 <image source="losetas.png" width="512" height="64"/>
 <tile id="0" type="solida"/>
 <tile id="1" type="solida"/>
 <tile id="2" type="pinchos"/>
 <tile id="3" type="plataforma"/>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="0" y="64">
    <polygon points="0,0 64,-64 64,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="solida"/>
</tileset>
