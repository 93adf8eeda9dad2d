/** The sizes and alignments of types, and other facts about how data lies in memory. */
@AttributeDef("dlti.dl_spec")
public abstract class DataLayoutSpecAttr extends EntriesAttr {
  @Parse static DataLayoutSpecAttr parse(Parser in) { return Dlti.dlSpecAttr(in.context(), parseEntries(in, true)); }
}
