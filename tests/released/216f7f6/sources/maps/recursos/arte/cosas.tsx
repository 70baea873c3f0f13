<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cosas" tilewidth="14" tileheight="22" tilecount="2" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="arbol">
  <image width="14" height="22" source="arbol.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="14" width="4" height="8"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="6" height="5" source="roca.png"/>
 </tile>
</tileset>
