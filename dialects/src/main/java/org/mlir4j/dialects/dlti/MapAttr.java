/** Facts about a target, under any keys. */
@AttributeDef("dlti.map")
public abstract class MapAttr extends EntriesAttr {
  @Parse static MapAttr parse(Parser in) { return Dlti.mapAttr(in.context(), parseEntries(in, true)); }
}
