package org.mlir4j.gpu.nvvm;

import org.mlir4j.schema.Op;

/** The registers that the driver sets before a launch. */
public final class DriverRegisters {
  private DriverRegisters() {}

  /** Register 0. */
  @Op("nvvm.read.ptx.sreg.envreg0")
  public abstract static class EnvReg0Op extends SpecialRegisters.Fixed {}

  /** Register 1. */
  @Op("nvvm.read.ptx.sreg.envreg1")
  public abstract static class EnvReg1Op extends SpecialRegisters.Fixed {}

  /** Register 2. */
  @Op("nvvm.read.ptx.sreg.envreg2")
  public abstract static class EnvReg2Op extends SpecialRegisters.Fixed {}

  /** Register 3. */
  @Op("nvvm.read.ptx.sreg.envreg3")
  public abstract static class EnvReg3Op extends SpecialRegisters.Fixed {}

  /** Register 4. */
  @Op("nvvm.read.ptx.sreg.envreg4")
  public abstract static class EnvReg4Op extends SpecialRegisters.Fixed {}

  /** Register 5. */
  @Op("nvvm.read.ptx.sreg.envreg5")
  public abstract static class EnvReg5Op extends SpecialRegisters.Fixed {}

  /** Register 6. */
  @Op("nvvm.read.ptx.sreg.envreg6")
  public abstract static class EnvReg6Op extends SpecialRegisters.Fixed {}

  /** Register 7. */
  @Op("nvvm.read.ptx.sreg.envreg7")
  public abstract static class EnvReg7Op extends SpecialRegisters.Fixed {}

  /** Register 8. */
  @Op("nvvm.read.ptx.sreg.envreg8")
  public abstract static class EnvReg8Op extends SpecialRegisters.Fixed {}

  /** Register 9. */
  @Op("nvvm.read.ptx.sreg.envreg9")
  public abstract static class EnvReg9Op extends SpecialRegisters.Fixed {}

  /** Register 10. */
  @Op("nvvm.read.ptx.sreg.envreg10")
  public abstract static class EnvReg10Op extends SpecialRegisters.Fixed {}

  /** Register 11. */
  @Op("nvvm.read.ptx.sreg.envreg11")
  public abstract static class EnvReg11Op extends SpecialRegisters.Fixed {}

  /** Register 12. */
  @Op("nvvm.read.ptx.sreg.envreg12")
  public abstract static class EnvReg12Op extends SpecialRegisters.Fixed {}

  /** Register 13. */
  @Op("nvvm.read.ptx.sreg.envreg13")
  public abstract static class EnvReg13Op extends SpecialRegisters.Fixed {}

  /** Register 14. */
  @Op("nvvm.read.ptx.sreg.envreg14")
  public abstract static class EnvReg14Op extends SpecialRegisters.Fixed {}

  /** Register 15. */
  @Op("nvvm.read.ptx.sreg.envreg15")
  public abstract static class EnvReg15Op extends SpecialRegisters.Fixed {}

  /** Register 16. */
  @Op("nvvm.read.ptx.sreg.envreg16")
  public abstract static class EnvReg16Op extends SpecialRegisters.Fixed {}

  /** Register 17. */
  @Op("nvvm.read.ptx.sreg.envreg17")
  public abstract static class EnvReg17Op extends SpecialRegisters.Fixed {}

  /** Register 18. */
  @Op("nvvm.read.ptx.sreg.envreg18")
  public abstract static class EnvReg18Op extends SpecialRegisters.Fixed {}

  /** Register 19. */
  @Op("nvvm.read.ptx.sreg.envreg19")
  public abstract static class EnvReg19Op extends SpecialRegisters.Fixed {}

  /** Register 20. */
  @Op("nvvm.read.ptx.sreg.envreg20")
  public abstract static class EnvReg20Op extends SpecialRegisters.Fixed {}

  /** Register 21. */
  @Op("nvvm.read.ptx.sreg.envreg21")
  public abstract static class EnvReg21Op extends SpecialRegisters.Fixed {}

  /** Register 22. */
  @Op("nvvm.read.ptx.sreg.envreg22")
  public abstract static class EnvReg22Op extends SpecialRegisters.Fixed {}

  /** Register 23. */
  @Op("nvvm.read.ptx.sreg.envreg23")
  public abstract static class EnvReg23Op extends SpecialRegisters.Fixed {}

  /** Register 24. */
  @Op("nvvm.read.ptx.sreg.envreg24")
  public abstract static class EnvReg24Op extends SpecialRegisters.Fixed {}

  /** Register 25. */
  @Op("nvvm.read.ptx.sreg.envreg25")
  public abstract static class EnvReg25Op extends SpecialRegisters.Fixed {}

  /** Register 26. */
  @Op("nvvm.read.ptx.sreg.envreg26")
  public abstract static class EnvReg26Op extends SpecialRegisters.Fixed {}

  /** Register 27. */
  @Op("nvvm.read.ptx.sreg.envreg27")
  public abstract static class EnvReg27Op extends SpecialRegisters.Fixed {}

  /** Register 28. */
  @Op("nvvm.read.ptx.sreg.envreg28")
  public abstract static class EnvReg28Op extends SpecialRegisters.Fixed {}

  /** Register 29. */
  @Op("nvvm.read.ptx.sreg.envreg29")
  public abstract static class EnvReg29Op extends SpecialRegisters.Fixed {}

  /** Register 30. */
  @Op("nvvm.read.ptx.sreg.envreg30")
  public abstract static class EnvReg30Op extends SpecialRegisters.Fixed {}

  /** Register 31. */
  @Op("nvvm.read.ptx.sreg.envreg31")
  public abstract static class EnvReg31Op extends SpecialRegisters.Fixed {}
}
