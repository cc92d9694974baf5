<?xml version="1.0" encoding="UTF-8"?>
<Content>
  <Pickup id="small-potion" name="Small Potion"><Heal bonus="10"/></Pickup>
  <Pickup id="gold-sack" name="Sack of Gold" glyph="$" color="yellow"><Gold bonus="15"/></Pickup>
  <Chest id="crate" name="Crate"><Loot gold="5-12"/><Loot item="true"/></Chest>
  <Tileset id="cellar" wall="#875f5f"/>
  <Monster id="rat" name="Rat"><Attributes><Attack>3</Attack><Vitality>6</Vitality></Attributes></Monster>
  <Monster id="bat" name="Bat"><Attributes><Attack>2</Attack><Vitality>4</Vitality><Speed>10</Speed></Attributes></Monster>
  <Profile id="floor-1" floor="1" tileset="cellar"><Monsters count="4-6"><Spawn id="rat"/></Monsters><Items count="2"/><Chests><Spawn id="crate"/></Chests><Shop/></Profile>
  <Profile id="floor-2" floor="2" width="40" height="24"><Layout style="caves"/><Boss id="rat"/></Profile>
</Content>
