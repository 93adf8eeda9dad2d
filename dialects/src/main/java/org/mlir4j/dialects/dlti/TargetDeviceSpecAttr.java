/** Facts about one device. */
@AttributeDef("dlti.target_device_spec")
public abstract class TargetDeviceSpecAttr extends EntriesAttr {
  @Parse static TargetDeviceSpecAttr parse(Parser in) { return Dlti.targetDeviceSpecAttr(in.context(), parseEntries(in, false)); }

  @Override public void verifySelf() { super.verifySelf(); verifyNamedEntries(); }
}
