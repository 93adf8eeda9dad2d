package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** How a function takes its arguments. */
@Enumeration(attribute = "llvm.cconv")
public enum CallingConvention {
  @Case(keyword = "ccc")
  C,
  @Case(keyword = "fastcc", value = 8)
  FAST,
  @Case(keyword = "coldcc", value = 9)
  COLD,
  @Case(keyword = "cc_10", value = 10)
  GHC,
  @Case(keyword = "cc_11", value = 11)
  HIPE,
  @Case(keyword = "anyregcc", value = 13)
  ANYREG,
  @Case(keyword = "preserve_mostcc", value = 14)
  PRESERVE_MOST,
  @Case(keyword = "preserve_allcc", value = 15)
  PRESERVE_ALL,
  @Case(keyword = "swiftcc", value = 16)
  SWIFT,
  @Case(keyword = "cxx_fast_tlscc", value = 17)
  CXX_FAST_TLS,
  @Case(keyword = "tailcc", value = 18)
  TAIL,
  @Case(keyword = "cfguard_checkcc", value = 19)
  CFGUARD_CHECK,
  @Case(keyword = "swifttailcc", value = 20)
  SWIFTTAIL,
  @Case(keyword = "x86_stdcallcc", value = 64)
  X86_STDCALL,
  @Case(keyword = "x86_fastcallcc", value = 65)
  X86_FASTCALL,
  @Case(keyword = "arm_apcscc", value = 66)
  ARM_APCS,
  @Case(keyword = "arm_aapcscc", value = 67)
  ARM_AAPCS,
  @Case(keyword = "arm_aapcs_vfpcc", value = 68)
  ARM_AAPCS_VFP,
  @Case(keyword = "msp430_intrcc", value = 69)
  MSP430_INTR,
  @Case(keyword = "x86_thiscallcc", value = 70)
  X86_THISCALL,
  @Case(keyword = "ptx_kernelcc", value = 71)
  PTX_KERNEL,
  @Case(keyword = "ptx_devicecc", value = 72)
  PTX_DEVICE,
  @Case(keyword = "spir_funccc", value = 75)
  SPIR_FUNC,
  @Case(keyword = "spir_kernelcc", value = 76)
  SPIR_KERNEL,
  @Case(keyword = "intel_ocl_bicc", value = 77)
  INTEL_OCL_BI,
  @Case(keyword = "x86_64_sysvcc", value = 78)
  X86_64_SYSV,
  @Case(keyword = "win64cc", value = 79)
  WIN64,
  @Case(keyword = "x86_vectorcallcc", value = 80)
  X86_VECTORCALL,
  @Case(keyword = "hhvmcc", value = 81)
  HHVM,
  @Case(keyword = "hhvm_ccc", value = 82)
  HHVM_C,
  @Case(keyword = "x86_intrcc", value = 83)
  X86_INTR,
  @Case(keyword = "avr_intrcc", value = 84)
  AVR_INTR,
  @Case(keyword = "avr_signalcc", value = 85)
  AVR_SIGNAL,
  @Case(keyword = "avr_builtincc", value = 86)
  AVR_BUILTIN,
  @Case(keyword = "amdgpu_vscc", value = 87)
  AMDGPU_VS,
  @Case(keyword = "amdgpu_gscc", value = 88)
  AMDGPU_GS,
  @Case(keyword = "amdgpu_pscc", value = 89)
  AMDGPU_PS,
  @Case(keyword = "amdgpu_cscc", value = 90)
  AMDGPU_CS,
  @Case(keyword = "amdgpu_kernelcc", value = 91)
  AMDGPU_KERNEL,
  @Case(keyword = "x86_regcallcc", value = 92)
  X86_REGCALL,
  @Case(keyword = "amdgpu_hscc", value = 93)
  AMDGPU_HS,
  @Case(keyword = "msp430_builtincc", value = 94)
  MSP430_BUILTIN,
  @Case(keyword = "amdgpu_lscc", value = 95)
  AMDGPU_LS,
  @Case(keyword = "amdgpu_escc", value = 96)
  AMDGPU_ES,
  @Case(keyword = "aarch64_vectorcallcc", value = 97)
  AARCH64_VECTORCALL,
  @Case(keyword = "aarch64_sve_vectorcallcc", value = 98)
  AARCH64_SVE_VECTORCALL,
  @Case(keyword = "wasm_emscripten_invokecc", value = 99)
  WASM_EMSCRIPTEN_INVOKE,
  @Case(keyword = "amdgpu_gfxcc", value = 100)
  AMDGPU_GFX,
  @Case(keyword = "m68k_intrcc", value = 101)
  M68K_INTR;

  /** The default of a property that holds one. */
  public static final String DEFAULT = "#llvm.cconv<ccc>";

  /** How it is written. */
  public String keyword() {
    return CallingConventionCases.DEFINITION.keyword(this);
  }

  /** LLVM's number for it. */
  public long number() {
    return CallingConventionCases.DEFINITION.value(this);
  }
}
