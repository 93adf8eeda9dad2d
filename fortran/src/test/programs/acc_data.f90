! OpenACC data directives, queues and routines, which change nothing on the host.
module fields
  implicit none
  real(8) :: weights(8)
  real(8), allocatable :: work(:)
  !$acc declare create(weights, work)
contains
  pure real(8) function blend(x, i)
    !$acc routine seq
    real(8), intent(in) :: x
    integer, intent(in) :: i
    blend = x * weights(mod(i, 8) + 1)
  end function

  subroutine scale(a, factor, offload)
    real(8), intent(inout) :: a(:)
    real(8), intent(in) :: factor
    logical, intent(in) :: offload
    integer :: i
    !$acc declare present(a)
    !$acc parallel loop if(offload) async(2) wait(1)
    do i = 1, size(a)
      !$acc cache(a(i:i))
      a(i) = blend(a(i), i) * factor
    end do
    !$acc wait(2)
  end subroutine

  subroutine show(a)
    real(8), intent(in) :: a(*)
    print *, a(1), a(2)
  end subroutine
end module

program acc_data
  use fields
  implicit none
  integer, parameter :: n = 10000
  real(8) :: a(n), b(0:n - 1)
  real(8), pointer :: p(:)
  integer :: i
  !$acc init
  !$acc set device_num(0)
  weights = [(i, i = 1, 8)]
  allocate(work(n), p(n))
  a = 1
  b = -1
  !$acc update device(weights) async(1)
  !$acc enter data copyin(a(1:n)) create(b(10:19)) async(1)
  call scale(a, 2d0, .true.)
  call scale(a(1:n:2), 0.5d0, .false.)
  !$acc data copyout(p) present(a) if(n > 1)
  !$acc kernels
  do i = 1, n
    work(i) = a(i) + i
  end do
  p = work
  !$acc end kernels
  !$acc serial loop copy(b(10:19))
  do i = 10, 19
    b(i) = b(i - 1) + work(i)
  end do
  !$acc end data
  !$acc update self(a(1:2)) if_present
  !$acc host_data use_device(a)
  call show(a)
  !$acc end host_data
  !$acc exit data copyout(a) delete(b) finalize
  !$acc wait
  print *, sum(a), b(9), b(19), b(20), sum(p)
  deallocate(work, p)
  !$acc shutdown
end program
