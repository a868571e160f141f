package dev.pagewright.benchmark.related;

import java.math.BigDecimal;
import java.time.LocalDate;

/** The tables of TPC-H, with the columns that its queries name. */
public final class Tpch {
  public record Region(long rRegionkey, String rName) {}

  public record Nation(long nNationkey, String nName, long nRegionkey) {}

  public record Supplier(
      long sSuppkey,
      String sName,
      String sAddress,
      long sNationkey,
      String sPhone,
      BigDecimal sAcctbal,
      String sComment) {}

  public record Customer(
      long cCustkey,
      String cName,
      String cAddress,
      long cNationkey,
      String cPhone,
      BigDecimal cAcctbal,
      String cMktsegment,
      String cComment) {}

  public record Part(
      long pPartkey,
      String pName,
      String pMfgr,
      String pBrand,
      String pType,
      int pSize,
      String pContainer) {}

  public record Offer(long psPartkey, long psSuppkey, int psAvailqty, BigDecimal psSupplycost) {}

  public record Order(
      long oOrderkey,
      long oCustkey,
      String oOrderstatus,
      BigDecimal oTotalprice,
      LocalDate oOrderdate,
      String oOrderpriority,
      int oShippriority,
      String oComment) {}

  public record Line(
      long lOrderkey,
      long lPartkey,
      long lSuppkey,
      int lLinenumber,
      BigDecimal lQuantity,
      BigDecimal lExtendedprice,
      BigDecimal lDiscount,
      BigDecimal lTax,
      String lReturnflag,
      String lLinestatus,
      LocalDate lShipdate,
      LocalDate lCommitdate,
      LocalDate lReceiptdate,
      String lShipinstruct,
      String lShipmode) {}

  private Tpch() {}
}
