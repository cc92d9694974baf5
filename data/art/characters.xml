<?xml version="1.0" encoding="UTF-8"?>
<!-- The heroes. -->
<Content>
  <Sprite id="tinker" palette="base">
    ...kkkkkk.......
    ..kBBBBBbk.k.k..
    .kBCc5Cc5bkSkSk.
    .kB++5++55kSksk.
    .k5fffff=5kSS1k.
    .kFFkFFkF=kksk..
    .kFFkFFkF=kksk..
    ..kFFF=F=k.ksk..
    .kURRRRRRukksk..
    kUuurrbbuuUF=k..
    kUu7rBbb777==k..
    kF=k5yy55kkk1k..
    .kkkBb5b5k..k...
    ..kUu7kUuuk.....
    ..k555k555k.....
    ...kkk.kkk......
  </Sprite>
</Content>
